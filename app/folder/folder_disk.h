#pragma once

#include "app/folder/folder_scan.h"
#include "sync/store/blob_files.h"

#include <set>

namespace satchel {

// The SHA-256 of a file's bytes, which is also its id as a blob.
using FileDigest = BlobId;
FileDigest fileDigestOf(const QByteArray& bytes);

// Reads and changes the files of a folder in which other programs work too. Paths are relative. Where another
// program is at a file, or has changed it, a call does nothing and fails with Cause::Busy.
class FolderDisk {
public:
    explicit FolderDisk(QString root) : root_(std::move(root)) {}
    // Removes the drafts that have not taken a file's place.
    ~FolderDisk();
    Q_DISABLE_COPY_MOVE(FolderDisk)

    const QString& root() const { return root_; }
    QString wholePath(const QString& path) const { return root_ + u'/' + path; }
    bool isTaken(const QString& path) const;

    // `use` reads the file. It succeeds only if the file was at rest, and stayed as `facts` says.
    Status whileUnchanged(const QString& path, const FileFacts& facts,
                          const std::function<Status()>& use) const;
    Result<QByteArray> read(const QString& path, const FileFacts& facts) const;
    Result<FileDigest> digestOf(const QString& path) const;

    // A hidden file beside `path`, with its permissions. flushDrafts() has to follow.
    Result<QString> draft(const QString& path, const QByteArray& bytes, Time modified);
    Result<QString> draft(const QString& path, const BlobFiles& blobs, const Blob& blob, Time modified);
    Status flushDrafts() { return drafts_.commit(); }

    // These three give the file's new stamp, or 0 if it has to be read again.
    Result<qint64> create(const QString& path, const QString& draft);
    Result<qint64> replace(const QString& path, const FileDigest& expected, const QString& draft);
    Result<qint64> move(const QString& from, const FileDigest& expected, const QString& to, Time modified);
    Status remove(const QString& path, const FileDigest& expected);
    // Puts the new names on the disk, and removes the folders that have been emptied.
    Status finish();

private:
    Result<QString> draftBeside(const QString& path);
    Status makeFolderFor(const QString& path);
    Status checkUnchanged(const QString& path, const FileDigest& expected) const;
    qint64 stampIfStill(const QString& path, const std::optional<FileFacts>& before) const;

    QString root_;
    OutputBatch drafts_;
    std::set<QString> unplaced_;
    std::set<QString> changedFolders_;
};

} // namespace satchel
