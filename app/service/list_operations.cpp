#include "app/service/list_operations.h"

#include "app/index/search_index.h"
#include "app/library/library.h"
#include "app/search/search.h"
#include "app/search/title_search.h"

namespace satchel::op {
namespace {

constexpr int pageSize = 200;
// Each needs its note read for the snippet.
constexpr int searchPageSize = 40;

std::vector<DocumentId> foundIds(StoreTransaction& store, const NoteList& list, int limit) {
    if (!list.resultSorting) {
        return searchIds(store, list.search, list.place(), limit);
    }
    return CollectionIndex(store.sql).sorted(searchIds(store, list.search, list.place(), noLimit),
                                             list.place() == SearchIn::Trash ? Section::Trash : Section::All,
                                             *list.resultSorting, limit);
}

// Archived notes come last, so leaving them out only ends the list sooner.
std::vector<NoteSummary> listedPage(StoreTransaction& store, const NoteList& list,
                                    const std::optional<NoteSummary>& after, int limit) {
    auto notes = CollectionIndex(store.sql).page(list.scope, list.sorting, after, limit);
    std::erase_if(
        notes, [&list](const NoteSummary& note) { return note.isArchived() && !list.scope.listsArchived(); });
    return notes;
}

void readResults(StoreTransaction& store, NoteList list, int limit, ListUpdate& update) {
    auto ids = list.isStreamed() ? std::vector<DocumentId>() : foundIds(store, list, limit);
    update.isSearchBehind = SearchIndex(store.sql).isBehind();
    update.nearMiss = ids.empty() && !list.search.isBroken() && !update.isSearchBehind
                          ? nearMiss(store, list.search, list.place())
                          : std::nullopt;
    if (update.nearMiss) {
        list.search = *update.nearMiss;
        ids = foundIds(store, list, limit);
    }
    update.page = searchRows(store, list.search, ids);
}

void addRetained(StoreTransaction& store, const ListRequest& request, ListUpdate& update) {
    std::set<DocumentId> missing = *request.retained;
    for (const NoteSummary& note : *update.page) {
        missing.erase(note.id);
    }
    for (const DocumentId& id : missing) {
        if (const auto note = NoteIndex(store.sql).find(id); note && request.list.keeps(*note)) {
            update.beyondPage.push_back(*note);
        }
    }
    std::ranges::sort(update.beyondPage, std::bind_front(comesBefore, request.list.sorting));
}

ListUpdate readUpdate(const ListRequest& request, StoreTransaction& store) {
    const NoteList& list = request.list;
    ListUpdate update{.change = latestChange(store.sql)};
    if (request.since && !request.isForAll) {
        update.changes = NoteIndex(store.sql).changesSince(*request.since, pageSize);
    }
    if (update.changes && !request.after) {
        return update;
    }
    const int limit = request.isForAll ? noLimit
                      : list.isSearch()
                          ? std::max(searchPageSize, request.loadedRows * (request.after ? 2 : 1))
                      : update.changes ? pageSize
                                       : std::max(pageSize, request.loadedRows);
    if (list.isSearch()) {
        readResults(store, list, limit, update);
    } else {
        update.page = listedPage(store, list, update.changes ? request.after : std::nullopt, limit);
    }
    update.pageIsLast = std::ssize(*update.page) < limit;
    if (!update.changes) {
        addRetained(store, request, update);
    }
    return update;
}

} // namespace

Query<ListUpdate> updateList(const ListRequest& request) {
    return {std::bind_front(readUpdate, request)};
}

Change<std::vector<DocumentId>> allIn(const NoteList& list) {
    return {[=](StoreTransaction& store) {
        if (list.isSearch()) {
            SearchIndex::catchUp(store);
            return foundIds(store, list, noLimit);
        }
        std::vector<DocumentId> ids;
        std::ranges::transform(listedPage(store, list, std::nullopt, noLimit), std::back_inserter(ids),
                               &NoteSummary::id);
        return ids;
    }};
}

Query<bool> isSearchBehind() {
    return {[=](StoreTransaction& store) { return SearchIndex(store.sql).isBehind(); }};
}

Change<> catchUpSearch() {
    return {[](StoreTransaction& store) {
        constexpr int notesAtATime = 500;
        SearchIndex::catchUpBy(store, notesAtATime);
    }};
}

Query<std::vector<NoteSummary>> findByTitle(const QString& typed, const std::vector<DocumentId>& recent,
                                            int limit) {
    return {[=](StoreTransaction& store) { return searchTitlesLoosely(store.sql, typed, recent, limit); }};
}

Query<std::map<DocumentId, NoteSummary>> summariesOf(const std::vector<DocumentId>& notes) {
    return {[=](StoreTransaction& store) {
        std::map<DocumentId, NoteSummary> summaries;
        for (const DocumentId& id : notes) {
            if (const auto note = NoteIndex(store.sql).find(id)) {
                summaries[id] = *note;
            }
        }
        return summaries;
    }};
}

Query<std::vector<DocumentId>> notesIn(const Scope& scope) {
    return {[=](StoreTransaction& store) { return CollectionIndex(store.sql).notesIn(scope); }};
}

Query<std::vector<DocumentId>> notesTagged(const QString& tag) {
    return {[=](StoreTransaction& store) { return Library(store).notesTagged(tag); }};
}

Query<std::vector<Collection>> collections() {
    return {[=](StoreTransaction& store) { return CollectionIndex(store.sql).overview(); }};
}

Query<std::optional<DocumentId>> newestNote() {
    return {[](StoreTransaction& store) {
        const auto newest = CollectionIndex(store.sql).page(Section::All, Sorting::Modified, std::nullopt, 1);
        return newest.empty() ? std::nullopt : std::optional(newest.front().id);
    }};
}

Query<qsizetype> nextExisting(const std::vector<DocumentId>& notes, qsizetype from, int step) {
    return {[=](StoreTransaction& store) {
        for (qsizetype place = from + step; place >= 0 && place < std::ssize(notes); place += step) {
            if (notes[place] != notes[from] && NoteIndex(store.sql).find(notes[place])) {
                return place;
            }
        }
        return from;
    }};
}

} // namespace satchel::op
