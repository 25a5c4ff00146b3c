#include "sync/store/blob_files.h"

#include "sync/support/database.h"

#include <QDir>

#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace satchel {
namespace {

// Qt has this only inside QSaveFile, which can neither resume a file nor name it after its content.
Status makeDurable(QFile& file) {
    if (!file.flush()) {
        return cannotWrite(file.fileName(), file.errorString());
    }
#ifdef Q_OS_WIN
    const int failure = _commit(file.handle());
#else
    const int failure = fsync(file.handle());
#endif
    return failure == 0 ? Status(Done{}) : cannotWrite(file.fileName(), qt_error_string(errno));
}

void makeNamesDurable([[maybe_unused]] const QString& folder) {
#ifndef Q_OS_WIN
    // Not every file system can do this for a folder, so a failure means nothing.
    if (const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY); handle >= 0) {
        fsync(handle);
        close(handle);
    }
#endif
}

} // namespace

Error cannotWrite(const QString& path, const QString& reason) {
    return {Cause::Storage, Message::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), reason)};
}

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
    if (!part.open(QIODevice::ReadWrite) || !part.seek(chunk * Blob::chunkBytes) ||
        part.write(bytes) != bytes.size()) {
        return cannotWrite(part.fileName(), part.errorString());
    }
    return makeDurable(part);
}

Status BlobFiles::adopt(const QString& file, const BlobId& id) const {
    // Unlike QFile's, this rename replaces a damaged copy in one step.
    std::error_code failure;
    std::filesystem::rename(QFileInfo(file).filesystemFilePath(), QFileInfo(path(id)).filesystemFilePath(),
                            failure);
    if (failure) {
        return cannotWrite(path(id), QString::fromStdString(failure.message()));
    }
    makeNamesDurable(folder_);
    return Done{};
}

Result<QByteArray> readChunk(const QString& path, int chunk) {
    QFile file(path);
    const bool isThere = file.open(QIODevice::ReadOnly) && file.seek(chunk * Blob::chunkBytes);
    QByteArray bytes = isThere ? file.read(Blob::chunkBytes) : QByteArray();
    if (file.error() != QFile::NoError) {
        return Error{
            Cause::Storage,
            Message::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), file.errorString())};
    }
    return bytes;
}

Status removeFile(const QString& path) {
    QFile file(path);
    return !file.exists() || file.remove() ? Status(Done{}) : cannotWrite(path, file.errorString());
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
    return file_.write(bytes.data(), bytes.size()) == bytes.size()
               ? Status(Done{})
               : cannotWrite(folder_, file_.errorString());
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
