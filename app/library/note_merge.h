#pragma once

#include "app/library/note.h"

namespace satchel {

struct NoteMerge {
    // Holds mine for each field that collides.
    Note note;
    QStringList collisions;
};

// Merges whole fields. A body that both sides changed is left as a collision, for the text merge.
NoteMerge mergeNoteFields(const std::optional<Note>& ancestor, Note mine, Note theirs);

// Merges two versions of a note, either of which may be a tombstone. None where a person has to decide.
std::optional<Content> mergeNotes(const std::optional<Content>& ancestor, const Content& mine,
                                  const Content& theirs);

} // namespace satchel
