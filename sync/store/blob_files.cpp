#include "sync/store/blob_files.h"

#include "sync/support/sqlite_database.h"

#include <QDir>

#include <filesystem>

namespace satchel {

Error blobTooLarge() {
    return {Cause::TooLarge, Message::tr("An attachment can hold at most 200 MiB.")};
}

BlobFiles::BlobFiles(const QString& databasePath)
    : folder_(QFileInfo(databasePath).absolutePath() + "/attachments"_L1) {}

bool BlobFiles::isId(QStringView text) {
    constexpr qsizetype digits = 64;
    return text.size() == digits &&
           std::ranges::all_of(text, [](QChar digit) { return "0123456789abcdef"_L1.contains(digit); });
}

bool BlobFiles::has(const Blob& blob) const {
    const QFileInfo file(path(blob.id));
    return file.isFile() && file.size() == blob.size;
}

int BlobFiles::chunksReceived(const Blob& blob) const {
    return static_cast<int>(std::min(QFileInfo(partPath(blob.id)).size(), blob.size) / Blob::chunkBytes);
}

Status BlobFiles::receiveChunk(const Blob& blob, int chunk, const QByteArray& bytes) const {
    if (const Status made = makePrivateFolder(folder_); !made) {
        return made.error();
    }
    QFile part(partPath(blob.id));
    if (!part.open(QIODevice::ReadWrite) || !part.seek(chunk * Blob::chunkBytes)) {
        return cannotWrite(part.fileName(), part.errorString());
    }
    const Status written = writeAll(part, bytes);
    return written ? makeDurable(part) : written;
}

Status BlobFiles::adopt(const QString& file, const BlobId& id) const {
    return renameDurably(file, path(id));
}

Result<QByteArray> readChunk(const QString& path, int chunk) {
    QFile file(path);
    const bool isThere = file.open(QIODevice::ReadOnly) && file.seek(chunk * Blob::chunkBytes);
    QByteArray bytes = isThere ? file.read(Blob::chunkBytes) : QByteArray();
    if (file.error() != QFile::NoError) {
        return cannotRead(path, file.errorString());
    }
    return bytes;
}

BlobDraft::BlobDraft(const BlobFiles& files)
    : folder_(files.folder()), file_(folder_ + "/new-"_L1 + QUuid::createUuid().toString(QUuid::Id128)) {}

BlobDraft::~BlobDraft() {
    file_.remove();
}

Status BlobDraft::open() {
    if (file_.isOpen()) {
        return Done{};
    }
    if (const Status made = makePrivateFolder(folder_); !made) {
        return made.error();
    }
    return file_.open(QIODevice::WriteOnly) ? Status(Done{}) : cannotWrite(folder_, file_.errorString());
}

Status BlobDraft::append(QByteArrayView bytes) {
    size_ += bytes.size();
    if (const Status fits = size_ > maxBlobBytes ? blobTooLarge() : open(); !fits) {
        return fits.error();
    }
    hash_.addData(bytes);
    return writeAll(file_, bytes);
}

Status BlobDraft::finish() {
    if (!finished_) {
        const Status opened = open();
        finished_ = opened ? makeDurable(file_) : opened;
        file_.close();
    }
    return *finished_;
}

Blob BlobDraft::blob() const {
    return {{QString::fromLatin1(hash_.result().toHex())}, size_};
}

} // namespace satchel
