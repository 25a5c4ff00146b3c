#pragma once

#include "app/index/note_index.h"
#include "app/search/search_query.h"
#include "sync/store/store.h"

namespace satchel {

enum class SearchIn { Notes, Trash };

// More than any library holds, and small enough for a search to multiply.
inline constexpr int noLimit = 100'000'000;

// Best first: matches in the title, then of whole words, then of words that only start so. Each note's
// preview is the text around its first match.
std::vector<NoteSummary> search(StoreTransaction& store, const SearchQuery& query, SearchIn place, int limit);

// All that it finds, with no row read.
std::vector<DocumentId> searchAll(StoreTransaction& store, const SearchQuery& query, SearchIn place);

// Notes with a word in the title for each word typed; the latest ones if nothing is.
std::vector<NoteSummary> searchTitles(Transaction& sql, const QString& typed, int limit);

} // namespace satchel
