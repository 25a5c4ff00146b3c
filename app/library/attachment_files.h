#pragma once

#include "app/library/attachments.h"
#include "sync/store/blob_files.h"
#include "sync/support/environment.h"

#include <functional>

// Copying files into and out of a profile. All of it waits for the disk.
namespace satchel {

// Is told how many bytes have been copied since its last call, and returns false to cancel.
using CopyProgress = std::function<bool(qint64 bytes)>;

// A file on its way into the profile whose database is at that path.
struct AttachmentDraft : BlobDraft {
    // One for a locked note has a seal.
    explicit AttachmentDraft(const QString& databasePath, const std::optional<Seal>& withSeal = std::nullopt)
        : BlobDraft(BlobFiles(databasePath), withSeal ? std::optional(withSeal->key()) : std::nullopt),
          seal(withSeal) {}

    std::optional<Seal> seal;
};

// The file's size, or why it cannot be attached.
Result<qint64> checkAttachable(const QString& path);
// Finishes the draft. False if it was cancelled.
Result<bool> copyIn(const QString& path, BlobDraft& draft, const CopyProgress& progress = {});

Error attachmentNotHere();
// The target is replaced only once the copy is whole and has the blob's hash.
Status copyOut(const BlobFiles& files, const Attachment& attachment, const QString& target,
               std::optional<Time> modified = std::nullopt);
inline Status copyOut(const QString& databasePath, const Attachment& attachment, const QString& target) {
    return copyOut(BlobFiles(databasePath), attachment, target);
}
// Hands over its bytes, opened if it is locked, and fails if they turn out not to be the blob's.
Status readAttachment(const BlobFiles& files, const Attachment& attachment,
                      const std::function<Status(const QByteArray&)>& take);

// An attachment's bytes in the profile.
struct AttachmentFile {
    // It reads a locked one into memory. Null if it cannot be read.
    std::unique_ptr<QIODevice> open() const;

    bool operator==(const AttachmentFile&) const = default;

    QString path;
    std::optional<LibraryKey> key;
};

inline size_t qHash(const AttachmentFile& file, size_t seed = 0) {
    return qHash(file.path, seed);
}

} // namespace satchel
