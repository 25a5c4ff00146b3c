#include "sync/store/merge_marks.h"

#include "sync/store/document.h"

namespace satchel {
namespace {

constexpr Duration markLifetime = std::chrono::days(7);

} // namespace

void markMerge(StoreTransaction& store, const DocumentId& document, const MergeMark& mark) {
    store.sql.run("INSERT OR REPLACE INTO merge_marks (document, merged, mine, theirs, other_device, time) "
                  "VALUES (?, ?, ?, ?, ?, ?)",
                  document, mark.merged, mark.mine, mark.theirs, mark.otherDevice, store.now());
}

std::optional<MergeMark> findMergeMark(Transaction& sql, const DocumentId& document) {
    MergeMark mark;
    return sql.query("SELECT merged, mine, theirs, other_device FROM merge_marks WHERE document = ?",
                     document)
                   .nextInto(mark.merged, mark.mine, mark.theirs, mark.otherDevice)
               ? std::optional(mark)
               : std::nullopt;
}

void clearMergeMark(Transaction& sql, const DocumentId& document, const RevisionId& merged) {
    if (sql.run("DELETE FROM merge_marks WHERE document = ? AND merged = ?", document, merged) > 0) {
        sql.run("UPDATE documents SET changed = ? WHERE id = ?", latestChange(sql) + 1, document);
    }
}

void clearOldMergeMarks(StoreTransaction& store) {
    for (const DocumentId& document : store.sql.column<DocumentId>(
             "SELECT document FROM merge_marks WHERE time < ?", store.now() - markLifetime)) {
        clearMergeMark(store.sql, document, findMergeMark(store.sql, document)->merged);
    }
}

bool alwaysAsks(Transaction& sql) {
    return sql.value<bool>("SELECT always_asks FROM profile").value_or(false);
}

void setAlwaysAsks(StoreTransaction& store, bool asks) {
    store.sql.run("UPDATE profile SET always_asks = ?", asks);
    for (const DocumentId& id : conflictedDocuments(store.sql)) {
        Document(store, id).reconcile();
    }
}

} // namespace satchel
