#pragma once

#include "app/versions/comparison.h"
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

// The text is the title and the body. The filing is the notebook, the tags and the pin.
enum class Restoring { TextAlone, TextAndFiling };

// An ordinary edit, which syncs. The version that it replaces stays in the history. A deleted note has no
// filing to keep, and takes the version's.
Restored restoreVersion(StoreTransaction& store, const DocumentId& id, const Revision& version,
                        Restoring what = Restoring::TextAlone);
// Puts the content in the place of the document's head, in a way that can be undone.
Restored commitRestore(StoreTransaction& store, const DocumentId& id, const Revision& head, Content content);
// Edits made since the restore are kept, or conflict.
void undoRestore(StoreTransaction& store, const Restored& restore);
// Whether a restore on this device, and nothing else, leads from the one revision to the other.
bool isOwnRestore(StoreTransaction& store, const RevisionId& from, const Revision& to);

} // namespace satchel
