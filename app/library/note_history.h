#pragma once

#include "app/library/comparison.h"
#include "sync/store/document.h"

namespace satchel {

// Newest first. A minute's typing counts as one version.
std::vector<Version> timelineOf(StoreTransaction& store, const DocumentId& id);

// Rolls the transaction back if the version is no longer kept.
Revision loadVersion(StoreTransaction& store, const DocumentId& id, const RevisionId& version);
Comparison compareWithNow(StoreTransaction& store, const DocumentId& id, const Content& earlier);

// What it takes to undo a restore.
struct Restored {
    DocumentId document;
    RevisionId former;
    RevisionId restored;
};

// So many in one transaction keep no save waiting for long.
inline constexpr size_t restoredAtATime = 100;

// An ordinary edit, which syncs. The version that it replaces stays in the history.
Restored restoreVersion(StoreTransaction& store, const DocumentId& id, const Revision& version);
// Edits made since the restore are kept, or conflict.
void undoRestore(StoreTransaction& store, const Restored& restore);

} // namespace satchel
