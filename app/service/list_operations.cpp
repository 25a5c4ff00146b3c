#include "app/service/list_operations.h"

#include "app/index/search_index.h"
#include "app/library/library.h"
#include "app/search/search.h"

namespace satchel::op {
namespace {

constexpr int pageSize = 200;
// Each needs its note read for the snippet.
constexpr int searchPageSize = 40;

SearchIn placeFor(const Scope& scope) {
    return scope == Section::Trash ? SearchIn::Trash : SearchIn::Notes;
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
    update.page = list.isSearch()
                      ? search(store, list.search, placeFor(list.scope), limit)
                      : CollectionIndex(store.sql).page(list.scope, list.sorting,
                                                        update.changes ? request.after : std::nullopt, limit);
    update.pageIsLast = std::ssize(*update.page) < limit;
    update.isSearchBehind = list.isSearch() && SearchIndex(store.sql).isBehind();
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
            return searchAll(store, list.search, placeFor(list.scope));
        }
        std::vector<DocumentId> ids;
        std::ranges::transform(
            CollectionIndex(store.sql).page(list.scope, list.sorting, std::nullopt, noLimit),
            std::back_inserter(ids), &NoteSummary::id);
        return ids;
    }};
}

Query<bool> isSearchBehind() {
    return {[=](StoreTransaction& store) { return SearchIndex(store.sql).isBehind(); }};
}

Change<> catchUpSearch() {
    return {&SearchIndex::catchUp};
}

Query<std::vector<NoteSummary>> findByTitle(const QString& typed, int limit) {
    return {[=](StoreTransaction& store) { return searchTitles(store.sql, typed, limit); }};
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

Query<std::optional<DocumentId>> noteOrNewest(const std::optional<DocumentId>& id) {
    return {[=](StoreTransaction& store) {
        if (const auto note = id ? NoteIndex(store.sql).find(*id) : std::nullopt; note && !note->isTrashed) {
            return id;
        }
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
