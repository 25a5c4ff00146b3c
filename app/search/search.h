#pragma once

#include "app/library/note_index.h"
#include "app/search/search_query.h"
#include "sync/store/store.h"

namespace satchel {

enum class SearchIn { Notes, Trash };

// Best first: matches in the title, then of whole words, then of words that only start so. Each note's
// preview is the text around its first match.
std::vector<NoteSummary> search(StoreTransaction& store, const SearchQuery& query, SearchIn place, int limit);

// Notes with a word in the title for each word typed; the latest ones if nothing is.
std::vector<NoteSummary> searchTitles(Transaction& sql, const QString& typed, int limit);

} // namespace satchel
