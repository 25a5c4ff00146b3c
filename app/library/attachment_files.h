#pragma once

#include "sync/store/blob_files.h"
#include "sync/support/environment.h"

#include <functional>

// Copying files into and out of a profile. All of it waits for the disk.
namespace satchel {

// Is told how many bytes have been copied since its last call, and returns false to cancel.
using CopyProgress = std::function<bool(qint64 bytes)>;

// A file on its way into the profile whose database is at that path.
struct AttachmentDraft : BlobDraft {
    explicit AttachmentDraft(const QString& databasePath) : BlobDraft(BlobFiles(databasePath)) {}
};

// The file's size, or why it cannot be attached.
Result<qint64> checkAttachable(const QString& path);
// Finishes the draft. False if it was cancelled.
Result<bool> copyIn(const QString& path, BlobDraft& draft, const CopyProgress& progress = {});

Error attachmentNotHere();
// The target is replaced only once the copy is whole and has the blob's hash.
Status copyOut(const BlobFiles& files, const Blob& blob, const QString& target,
               std::optional<Time> modified = std::nullopt);
inline Status copyOut(const QString& databasePath, const Blob& blob, const QString& target) {
    return copyOut(BlobFiles(databasePath), blob, target);
}

} // namespace satchel
