#include "app/service/search_operations.h"

#include "app/library/library.h"
#include "app/search/attachment_search.h"
#include "app/search/note_matcher.h"

namespace satchel::op {

Query<FoundSoFar<NoteSummary>> searchOn(const SearchQuery& query, SearchIn place, SearchCursor from) {
    return {[=](StoreTransaction& store) {
        FoundSoFar<NoteSummary> found;
        NoteMatcher matcher(store, query);
        const std::vector<DocumentId> locked = openLockedNotes(store, place);
        const std::set opened(locked.begin(), locked.end());
        found.next = visitSomeNotes(store.sql, IndexQuery(store, query, place).match(Reach::Insides), from,
                                    [&](const DocumentId& id) {
                                        if (!opened.contains(id) && matcher.matches(id)) {
                                            found.rows.push_back(searchRows(store, query, {id}).front());
                                        }
                                    });
        for (const DocumentId& id : found.next ? std::vector<DocumentId>() : locked) {
            if (matcher.matches(id)) {
                found.rows.push_back(searchRows(store, query, {id}).front());
            }
        }
        for (const auto& [id, terms] : found.next ? AttachmentHits() : attachmentHits(store, query, place)) {
            if (matcher.matches(id, terms) && !matcher.matches(id)) {
                found.rows.push_back(searchRows(store, query, {id}).front());
            }
        }
        return found;
    }};
}

Query<int> countFound(const SearchQuery& query, SearchIn place, int limit) {
    return {[=](StoreTransaction& store) {
        return static_cast<int>(searchIds(store, query, place, limit).size());
    }};
}

Query<FoundSoFar<ReplacementPreview>> previewReplacement(const Replacement& replacement, SearchCursor from) {
    return {[=](StoreTransaction& store) {
        FoundSoFar<ReplacementPreview> found;
        found.next = visitSomeNotes(store.sql, std::nullopt, from, [&](const DocumentId& id) {
            const NoteText text = Library(store).loadOutside(id).text();
            if (const auto outcome = replacement.appliedTo(text.body); outcome.count > 0) {
                found.rows.push_back({id, displayTitle(text), outcome.count, outcome.before, outcome.after});
            }
        });
        return found;
    }};
}

Change<DocumentId> saveSearch(const SavedSearch& search, const std::optional<DocumentId>& former) {
    return {[=](StoreTransaction& store) {
        if (former) {
            removeSearch(*former).write(store);
        }
        const auto id = DocumentId::generate(*store.environment.random);
        Document(store, id).commit({}, SavedSearch{normalisedName(search.name), search.query}.content());
        return id;
    }};
}

Change<> removeSearch(const DocumentId& id) {
    return {[=](StoreTransaction& store) {
        Document document(store, id);
        if (const auto head = document.head(); head && SavedSearch::from(head->content)) {
            document.commit({*head}, Content{.kind = SavedSearch::kind});
        }
    }};
}

} // namespace satchel::op
