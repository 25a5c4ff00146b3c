#include "app/service/conflict_operations.h"

#include "app/index/collections.h"
#include "app/text/line_breaks.h"
#include "sync/store/merge_marks.h"

namespace satchel::op {
namespace {

std::vector<DocumentId> conflictsInListOrder(StoreTransaction& store) {
    std::vector<DocumentId> ids;
    CollectionIndex(store.sql).forEach(Section::Conflicts, [&](const NoteSummary& note) {
        if (!note.isLocked || !awaitsPassphrase(*Document(store, note.id).conflict())) {
            ids.push_back(note.id);
        }
    });
    return ids;
}

} // namespace

Query<OpenConflicts> openConflicts() {
    return {[=](StoreTransaction& store) {
        OpenConflicts open{notebookConflicts(store), !conflictsInListOrder(store).empty()};
        open.awaitsPassphrase =
            !open.hasNotes && conflictedDocuments(store.sql).size() > open.notebooks.size();
        return open;
    }};
}

Query<ConflictQueue> conflictQueue(const DocumentId& id, qsizetype place) {
    return {[=](StoreTransaction& store) {
        ConflictQueue queue{conflictsInListOrder(store)};
        if (const auto& notes = queue.notes; !notes.empty()) {
            const DocumentId shown =
                std::ranges::count(notes, id) > 0 ? id : notes[place % std::ssize(notes)];
            queue.shown = viewConflict(store, shown, *Document(store, shown).conflict());
        }
        return queue;
    }};
}

Query<ConflictQueue> automaticMerge(const DocumentId& id) {
    return {[=](StoreTransaction& store) {
        const auto merge = Document(store, id).markedMerge();
        return ConflictQueue{{}, merge ? std::optional(viewConflict(store, id, *merge)) : std::nullopt};
    }};
}

Query<ConflictCheck> checkConflict(const ConflictView& shown) {
    return {[id = shown.id, mine = shown.versions.mine.id,
             theirs = shown.versions.theirs.id](StoreTransaction& store) {
        const Document document(store, id);
        return ConflictCheck{conflictsInListOrder(store),
                             document.headId() == mine && document.conflictingHeadId() == theirs};
    }};
}

Change<> resolve(const ConflictView& shown, Resolution resolution, const MergedNote& merged) {
    return {[id = shown.id, versions = shown.versions, resolution, merged](StoreTransaction& store) {
        const QString exact = textOf(versions.merged.value_or(versions.mine).content).body;
        resolveConflict(store, id, versions, resolution,
                        {{merged.text.title, withOriginalBreaks(exact, merged.text.body)}, merged.notebook});
    }};
}

Change<> resolve(const NotebookConflict& conflict, Side side) {
    return {[=](StoreTransaction& store) { resolveNotebookConflict(store, conflict, side); }};
}

Change<> dismissMerge(const DocumentId& id, const RevisionId& merged) {
    return {[=](StoreTransaction& store) { clearMergeMark(store.sql, id, merged); }};
}

Query<bool> asksBeforeMerging() {
    return {[=](StoreTransaction& store) { return alwaysAsks(store.sql); }};
}

Change<> setAsksBeforeMerging(bool asks) {
    return {[=](StoreTransaction& store) { setAlwaysAsks(store, asks); }};
}

} // namespace satchel::op
