#include "sync/store/blob_files.h"

#include "sync/support/sqlite_database.h"

#include <QDir>

#include <filesystem>

namespace satchel {
namespace {

constexpr qint64 contentInSealedChunk = Blob::chunkBytes - LibraryKey::sealOverhead;

QByteArray chunkContext(qint64 chunk) {
    return "attachment " + QByteArray::number(chunk);
}

} // namespace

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
    return writeInPlace(partPath(blob.id), chunk * Blob::chunkBytes, bytes, Flush::ToDisk);
}

Status BlobFiles::adopt(const QString& file, const BlobId& id) const {
    return renameDurably(file, path(id));
}

Status BlobFiles::remove(const BlobId& id) const {
    for (const QString& file : {path(id), partPath(id), path({id.text + ".damaged"_L1})}) {
        if (const Status removed = QFile::exists(file) ? removeFile(file) : Done{}; !removed) {
            return removed.error();
        }
    }
    return Done{};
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

Result<bool> readChecked(const QString& path, const BlobId& id,
                         const std::function<Status(const QByteArray&)>& take) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return cannotRead(path, file.errorString());
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (QByteArray bytes; !(bytes = file.read(Blob::chunkBytes)).isEmpty();) {
        hash.addData(bytes);
        if (const Status taken = take ? take(bytes) : Done{}; !taken) {
            return taken.error();
        }
    }
    if (file.error() != QFile::NoError) {
        return cannotRead(path, file.errorString());
    }
    return QString::fromLatin1(hash.result().toHex()) == id.text;
}

Result<bool> readOpened(const QString& path, const BlobId& id, const std::optional<LibraryKey>& key,
                        const std::function<Status(const QByteArray&)>& take) {
    bool isSound = true;
    const auto read = readChecked(path, id, [&, chunk = 0](const QByteArray& bytes) mutable {
        const auto opened = key ? key->open(bytes, chunkContext(chunk++)) : bytes;
        isSound = isSound && opened;
        return isSound ? take(*opened) : Done{};
    });
    return read ? Result<bool>(*read && isSound) : read;
}

BlobDraft::BlobDraft(const BlobFiles& files, std::optional<LibraryKey> key)
    : key_(std::move(key)), folder_(files.folder()),
      file_(folder_ + "/new-"_L1 + QUuid::createUuid().toString(QUuid::Id128), Readers::Owner,
            OutputFile::Naming::AtOnce) {}

BlobDraft::~BlobDraft() {
    // An unfinished one removes itself.
    if (finished_ && *finished_) {
        QFile::remove(path());
    }
}

Status BlobDraft::makeFolder() {
    Status made = hasFolder_ ? Done{} : makePrivateFolder(folder_);
    hasFolder_ = static_cast<bool>(made);
    return made;
}

Status BlobDraft::append(QByteArrayView bytes) {
    contentSize_ += bytes.size();
    if (!key_) {
        return write(bytes);
    }
    while (!bytes.isEmpty()) {
        const qsizetype taken = std::min<qsizetype>(bytes.size(), contentInSealedChunk - unsealed_.size());
        unsealed_.append(bytes.first(taken));
        bytes = bytes.sliced(taken);
        if (const Status sealed = unsealed_.size() == contentInSealedChunk ? sealChunk() : Done{}; !sealed) {
            return sealed.error();
        }
    }
    return Done{};
}

Status BlobDraft::sealChunk() {
    return write(key_->seal(std::exchange(unsealed_, {}), chunkContext(size_ / Blob::chunkBytes)));
}

Status BlobDraft::write(QByteArrayView bytes) {
    size_ += bytes.size();
    if (const Status fits = size_ > maxBlobBytes ? blobTooLarge() : makeFolder(); !fits) {
        return fits.error();
    }
    hash_.addData(bytes);
    return file_.write(bytes);
}

Status BlobDraft::finish() {
    if (!finished_) {
        const Status made = unsealed_.isEmpty() ? makeFolder() : sealChunk();
        finished_ = made ? file_.commit() : made;
    }
    return *finished_;
}

Blob BlobDraft::blob() const {
    return {{QString::fromLatin1(hash_.result().toHex())}, size_};
}

} // namespace satchel
