#pragma once

#include "app/formats/incoming_note.h"
#include "app/notes/imported_note.h"
#include "sync/store/store.h"

// A note that has changed in an export is merged into the note that came from it.
namespace satchel {

// False if the library has this version or a later one.
bool isNewsTo(StoreTransaction& store, const DocumentId& id, const ImportOrigin& origin,
              const IncomingNote& incoming);

enum class FilingOnUpdate { Stay, Follow };

// `incoming` is the note as a first import would store it. Returns whether it left a conflict.
bool updateNote(StoreTransaction& store, const DocumentId& id, const Note& incoming, FilingOnUpdate refiling);

// False if the note has been changed in the same places since.
bool undoUpdate(StoreTransaction& store, const DocumentId& id, const ImportId& update);

} // namespace satchel
