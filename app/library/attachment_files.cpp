#include "app/library/attachment_files.h"

#include <QBuffer>
#include <QDir>

namespace satchel {

Result<qint64> checkAttachable(const QString& path) {
    const QFileInfo file(path);
    const QString shown = QDir::toNativeSeparators(path);
    if (!file.exists()) {
        return Error{Cause::NotFound, Message::tr("There is no file %1.").arg(shown)};
    }
    if (file.isDir()) {
        return Error{Cause::Invalid,
                     Message::tr("%1 is a folder. Attach the files in it, or an archive of it.").arg(shown)};
    }
    if (file.size() > maxBlobBytes) {
        return Error{Cause::TooLarge,
                     Message::tr("%1 is too large.").arg(shown) + u' ' + blobTooLarge().message};
    }
    return file.size();
}

Result<bool> copyIn(const QString& path, BlobDraft& draft, const CopyProgress& progress) {
    if (const auto size = checkAttachable(path); !size) {
        return size.error();
    }
    QFile file(path);
    std::ignore = file.open(QIODevice::ReadOnly);
    for (QByteArray bytes; file.isOpen() && !(bytes = file.read(Blob::chunkBytes)).isEmpty();) {
        if (const Status added = draft.append(bytes); !added) {
            return added.error();
        }
        if (progress && !progress(bytes.size())) {
            return false;
        }
    }
    if (file.error() != QFile::NoError) {
        return Error{Cause::Invalid, cannotRead(path, file.errorString()).message};
    }
    const Status finished = draft.finish();
    return finished ? Result<bool>(true) : finished.error();
}

Error attachmentNotHere() {
    return {Cause::NotFound,
            Message::tr("This attachment has not reached this device yet. If attachments are fetched only "
                        "when they are opened, open it, or turn that off in the Sync menu.")};
}

Status readAttachment(const BlobFiles& files, const Attachment& attachment,
                      const std::function<Status(const QByteArray&)>& take) {
    const Blob& blob = attachment.blob;
    if (!attachment.isOpen() || !files.has(blob)) {
        return attachment.isOpen() ? attachmentNotHere() : noteIsLocked();
    }
    const auto isSound = readOpened(files.path(blob.id), blob.id, attachment.key, take);
    if (!isSound) {
        return isSound.error();
    }
    if (!*isSound) {
        const Status setAside = files.setAside(blob.id);
        return setAside
                   ? Error{Cause::Damaged, Message::tr("This attachment is damaged on this device. If it "
                                                       "was synced, Satchel fetches it again.")}
                   : setAside;
    }
    return Done{};
}

Status copyOut(const BlobFiles& files, const Attachment& attachment, const QString& target,
               std::optional<Time> modified) {
    OutputFile copy(target);
    copy.setModified(modified ? toLocalTime(*modified) : QDateTime());
    const Status read =
        readAttachment(files, attachment, [&copy](const QByteArray& bytes) { return copy.write(bytes); });
    return read ? copy.commit() : read;
}

std::unique_ptr<QIODevice> AttachmentFile::open() const {
    std::unique_ptr<QIODevice> device = std::make_unique<QFile>(path);
    if (key) {
        auto buffer = std::make_unique<QBuffer>();
        const auto isSound =
            readOpened(path, {QFileInfo(path).fileName()}, key, [&buffer](const QByteArray& bytes) {
                buffer->buffer() += bytes;
                return Done{};
            });
        device = isSound && *isSound ? std::move(buffer) : nullptr;
    }
    return device && device->open(QIODevice::ReadOnly) ? std::move(device) : nullptr;
}

} // namespace satchel
