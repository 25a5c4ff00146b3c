#pragma once

#include "app/notes/note.h"

namespace satchel {

// A device that reads an attachment from a folder or an export gives it an id of its own, made from a digest.
// Where both sides have added the same link, and one has such an id, both get the same id.
void alignAttachments(const std::optional<Note>& ancestor, Note& mine, Note& theirs);

} // namespace satchel
