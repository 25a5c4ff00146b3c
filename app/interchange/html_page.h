#pragma once

#include "app/library/note.h"
#include "sync/store/store.h"

namespace satchel {

// A note as a web page that runs and fetches nothing. Its pictures are inside it. `addressOf` says where any
// other attachment can be found.
QString htmlPage(const NoteText& text, StoreTransaction& store,
                 const std::function<std::optional<QString>(const DocumentId&)>& addressOf);

} // namespace satchel
