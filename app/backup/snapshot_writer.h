#pragma once

#include "app/backup/backup_folder.h"
#include "app/profile/progress.h"
#include "sync/store/blob_files.h"
#include "sync/store/store.h"

namespace satchel {

// A blob that some version in the history uses.
struct UsedBlob {
    Blob blob;
    bool isInHead = false;
};

std::vector<UsedBlob> usedBlobs(Transaction& sql);

struct BackupReport {
    Backup backup;
    qint64 addedBytes = 0;
    // What the user should know, although the backup was made.
    QStringList problems;
};

// Adds one snapshot to a backup folder. It writes only the files that the folder lacks, and reads each back.
class SnapshotWriter {
public:
    // `previous` is the last snapshot of the series, or an empty one.
    SnapshotWriter(Store& store, BackupFolder folder, Snapshot previous, Progress& progress);

    // After a failure, the folder is as it was. What a cancelled one wrote stays, for the next to use.
    Result<BackupReport> write(const QString& series);
    const Snapshot& snapshot() const { return snapshot_; }

private:
    Status gather();
    Status addDatabase();
    Status addPart(const QString& table, const QByteArray& bytes);
    Status addAttachments();
    // Whether the file had the blob's bytes.
    Result<bool> copyAttachment(const BlobId& id);
    // Takes the folder's file into the snapshot if it is sound.
    bool reuse(const BlobId& id);
    Result<std::unique_ptr<OutputFile>> startFile(const BlobId& id);
    Status finishFile(const BlobId& id, std::unique_ptr<OutputFile> file, qint64 bytes);
    Status verifyWritten();
    Status advance(qint64 bytes);

    Store& store_;
    BackupFolder folder_;
    Snapshot previous_;
    Progress& progress_;
    Snapshot snapshot_;
    // Damage need not change a file's stamp, so once a week none is taken on trust.
    bool readsAll_ = false;
    OutputBatch batch_;
    std::vector<BlobId> written_;
    std::set<BlobId> damaged_;
    BackupReport report_;
};

} // namespace satchel
