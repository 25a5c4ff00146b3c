#pragma once

#include "sync/store/store.h"

namespace satchel {

// A document's latest automatic merge, until the user has seen it or a week has passed.
struct MergeMark {
    RevisionId merged;
    RevisionId mine;
    // The merge itself, where another device made it and sent nothing else.
    RevisionId theirs;
    QString otherDevice;

    bool operator==(const MergeMark&) const = default;
};

void markMerge(StoreTransaction& store, const DocumentId& document, const MergeMark& mark);
std::optional<MergeMark> findMergeMark(Transaction& sql, const DocumentId& document);
// Leaves the mark of a later merge.
void clearMergeMark(Transaction& sql, const DocumentId& document, const RevisionId& merged);
void clearOldMergeMarks(StoreTransaction& store);

// Whether concurrent edits go to the user even where they would merge.
bool alwaysAsks(Transaction& sql);
// Turning it off merges the conflicts that only waited because of it.
void setAlwaysAsks(StoreTransaction& store, bool asks);

} // namespace satchel
