#pragma once

#include "sync/store/revision_log.h"

// With files, every device sees the same concurrent versions and merges them for itself. If each sent its
// merge at once, the others would have those to merge in turn, without end. So a merge of several versions
// that holds no edit of this device's waits until a look at the folder brings no new version of its document.
namespace satchel {

// Whether the files still hold what another device needs to merge the two.
bool canOthersMerge(StoreTransaction& store, const DocumentId& document, RevisionLog& log,
                    const RevisionId& left, const RevisionId& right);

// Whether the remote lacks several automatic merges that lead to the head, and nothing else. One alone is
// sent at once, since two devices that merge the same pair make the same revision.
bool onlyMergesSeveral(Transaction& sql, const DocumentId& document, const RevisionId& head);

void deferMerge(Transaction& sql, const DocumentId& document);
// Queues those of the documents for which no version has arrived since.
void sendDeferredMerges(StoreTransaction& store);
// Queues those of the documents whose other versions cannot be merged here, so that another device can do it.
void sendBlockedMerges(StoreTransaction& store);

} // namespace satchel
