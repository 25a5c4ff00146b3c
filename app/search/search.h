#pragma once

#include "app/index/note_index.h"
#include "app/search/index_query.h"

namespace satchel {

// More than any library holds, and small enough for a search to multiply.
inline constexpr int noLimit = 100'000'000;

// Best first: matches in the title, then of whole words, of words that only start so, inside words, and in
// attachments. A query that needs reading gives the latest first.
std::vector<DocumentId> searchIds(StoreTransaction& store, const SearchQuery& query, SearchIn place,
                                  int limit);
// Each one's preview is the text around its first match.
std::vector<NoteSummary> searchRows(StoreTransaction& store, const SearchQuery& query,
                                    const std::vector<DocumentId>& ids);
// Both of those.
std::vector<NoteSummary> search(StoreTransaction& store, const SearchQuery& query, SearchIn place, int limit);

// The index has only their titles, so a search reads them. None while they are shut.
std::vector<DocumentId> openLockedNotes(StoreTransaction& store, SearchIn place);

// How far a walk through the notes has come.
struct SearchCursor {
    qint64 below = std::numeric_limits<qint64>::max();
};
// Visits the notes that the match finds, or with none all outside the trash, the latest first, for as long as
// keeps no save waiting. Returns where to go on, if any are left.
std::optional<SearchCursor> visitSomeNotes(Transaction& sql, const std::optional<QString>& match,
                                           SearchCursor from,
                                           const std::function<void(const DocumentId&)>& visit);

// The query with each word that no note has put right, if that finds something.
std::optional<SearchQuery> nearMiss(StoreTransaction& store, const SearchQuery& query, SearchIn place);

} // namespace satchel
