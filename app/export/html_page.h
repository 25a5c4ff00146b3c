#pragma once

#include "app/notes/note.h"
#include "sync/store/store.h"

namespace satchel {

using AttachmentAddress = std::function<std::optional<QString>(const DocumentId&)>;

// A note as a web page that runs and fetches nothing. Its pictures, formulas and embeds are inside it.
// `addressOf` says where any other attachment can be found.
QString htmlPage(const DocumentId& id, const NoteText& note, StoreTransaction& store,
                 const AttachmentAddress& addressOf);

} // namespace satchel
