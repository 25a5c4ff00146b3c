#pragma once

#include "app/library/attachments.h"
#include "sync/service/sync_status.h"
#include "sync/store/blobs.h"

namespace satchel {

// An attachment that a note uses, and that is yet to be sent or fetched.
struct WaitingAttachment {
    Attachment attachment;
    // One that uses it.
    DocumentId note;
    BlobInTransit transfer;

    bool hasFailed() const { return !transfer.lastError.isEmpty(); }
};

// Those that have failed come first.
std::vector<WaitingAttachment> waitingAttachments(StoreTransaction& store, int limit);
// Names the file, and says why it waits.
QString describe(const WaitingAttachment& waiting);
// The status's last error with the file's name, if it is that of an attachment.
std::optional<QString> attachmentFailure(StoreTransaction& store, const SyncStatus& status);

} // namespace satchel
