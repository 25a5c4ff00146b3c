#pragma once

#include "app/notes/note.h"
#include "sync/store/store.h"

// A file can reach a device before the note that it was written from, and becomes a note of its own there.
// A folder can also be linked to a library that has its notes already. Such twins are made one again.
namespace satchel {

// The name under which the history shows what came from a file.
QString fileAuthor(Transaction& sql);

// Whether the note with that id has had the other's text, as far as this device knows.
bool hasHadText(StoreTransaction& store, const DocumentId& id, const Note& other);
// Whether a note that came from a linked folder is a twin of that one, given that both belong at one path.
bool isFileOfNote(StoreTransaction& store, const DocumentId& id, const Note& file);

// Takes what the twin has and the note lacks into the note, or leaves it as a conflict. Returns the note's
// version that has the twin's text.
Revision joinTwin(StoreTransaction& store, const DocumentId& id, const Note& twin,
                  const std::optional<DocumentId>& twinId = std::nullopt);

} // namespace satchel
