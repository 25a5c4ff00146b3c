#pragma once

#include "sync/crypto/library_key.h"
#include "sync/store/blob.h"
#include "sync/support/output_file.h"
#include "sync/support/result.h"

#include <QCryptographicHash>
#include <QFile>

#include <functional>

namespace satchel {

Error blobTooLarge();

// A profile's blobs, each in a file that is named after it and appears only once it is whole.
class BlobFiles {
public:
    explicit BlobFiles(const QString& databasePath);

    QString folder() const { return folder_; }
    QString path(const BlobId& id) const { return folder_ + u'/' + id.text; }
    // Where one that is being received grows.
    QString partPath(const BlobId& id) const { return path(id) + ".part"_L1; }
    // Whether the text can be a blob's id, and so a file's name.
    static bool isId(QStringView text);

    bool has(const Blob& blob) const;
    int chunksReceived(const Blob& blob) const;
    Status receiveChunk(const Blob& blob, int chunk, const QByteArray& bytes) const;
    // Moves a file in the folder, whose bytes are the blob's, to the blob's name.
    Status adopt(const QString& file, const BlobId& id) const;
    // With any part or damaged copy of it.
    Status remove(const BlobId& id) const;
    // For a damaged one, which may be the only copy and mostly sound.
    Status setAside(const BlobId& id) const { return adopt(path(id), {id.text + ".damaged"_L1}); }
    bool wasSetAside(const BlobId& id) const { return QFile::exists(path(id) + ".damaged"_L1); }

private:
    QString folder_;
};

Result<QByteArray> readChunk(const QString& path, int chunk);
// Hands over all of a file's bytes, and says whether they were the blob's. A failure of `take` ends it.
Result<bool> readChecked(const QString& path, const BlobId& id,
                         const std::function<Status(const QByteArray&)>& take = {});

// The same for a blob whose draft was sealed with that key, if there is one. It hands over the opened bytes.
Result<bool> readOpened(const QString& path, const BlobId& id, const std::optional<LibraryKey>& key,
                        const std::function<Status(const QByteArray&)>& take);

// A new blob on its way in. Unless it is handed to Blobs::add, it leaves nothing behind.
class BlobDraft {
public:
    // With a key, each chunk of the blob is sealed, and nothing plain reaches the disk.
    explicit BlobDraft(const BlobFiles& files, std::optional<LibraryKey> key = std::nullopt);
    ~BlobDraft();
    Q_DISABLE_COPY_MOVE(BlobDraft)

    Status append(QByteArrayView bytes);
    // Makes the bytes durable. It may be called again.
    Status finish();

    Blob blob() const;
    // How many bytes were appended.
    qint64 contentSize() const { return contentSize_; }
    QString path() const { return file_.path(); }

private:
    Status makeFolder();
    Status write(QByteArrayView bytes);
    Status sealChunk();

    std::optional<LibraryKey> key_;
    QByteArray unsealed_;
    qint64 contentSize_ = 0;
    QString folder_;
    bool hasFolder_ = false;
    OutputFile file_;
    QCryptographicHash hash_{QCryptographicHash::Sha256};
    qint64 size_ = 0;
    std::optional<Status> finished_;
};

} // namespace satchel
