#pragma once

#include "app/notes/note.h"

namespace satchel {

struct NoteMerge {
    // Holds mine for each field that collides.
    Note note;
    QStringList collisions;
    // The body that both sides started from, if it is known.
    std::optional<QString> baseBody;
};

// Merges whole fields. A body that both sides changed is left as a collision, for the text merge.
// The links of the result are not bound yet.
NoteMerge mergeNoteFields(const std::optional<Note>& commonVersion, Note mine, Note theirs);

// Merges two versions of a note, either of which may be a tombstone. None where a person has to decide.
std::optional<Content> mergeNotes(const std::optional<Content>& ancestor, const Content& mine,
                                  const Content& theirs);

} // namespace satchel
