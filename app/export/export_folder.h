#pragma once

#include "app/library/attachments.h"
#include "sync/store/blob_files.h"

#include <QDir>
#include <QSet>

namespace satchel {

// Hands out paths within the folder that an export goes to. Each is valid on every system, and neither is
// taken nor differs from another only in case or in how its accents are composed.
class ExportFolder {
public:
    explicit ExportFolder(const QString& path) : root_(path) {}

    // For a title, or with no suffix for a notebook's name. `within` is empty, or a folder that this has
    // handed out. Paths are relative.
    QString claim(const QString& within, const QString& name, const QString& suffix = {});
    // For a path that a file has had before. It differs only if this system refuses it, or it is taken.
    QString claimExactly(const QString& path);
    Status makeFolder(const QString& path) const;
    // Whether a folder of that name would leave room for a file's name, in a path that every system takes.
    bool hasRoomFor(const QString& within, const QString& name) const;
    // The file is there only after finish(). Both give its path, which is another where the disk takes this
    // one for that of a file which is there.
    Result<QString> write(const QString& path, const QByteArray& bytes, Time modified);
    Result<QString> copy(const QString& path, const Attachment& attachment, const BlobFiles& blobs,
                         Time modified);
    Status finish() { return batch_.commit(); }
    // Copies it, the first time, and gives its path.
    Result<QString> place(const Attachment& attachment, const BlobFiles& blobs);

private:
    bool take(const QString& within, const QString& name);
    QString numbered(const QString& within, const QString& stem, const QString& suffix);
    Result<QString> prepare(const QString& path);

    QDir root_;
    OutputBatch batch_;

    QSet<QString> listed_;
    // Hashes of the keys of paths. Two with one hash only get a number that they did not need.
    QSet<size_t> taken_;
    QSet<QString> exact_;
    // Hashes of the keys that several exact paths have.
    QSet<size_t> shared_;
    QHash<size_t, int> lastNumbers_;
    std::map<DocumentId, QString> placed_;
};

} // namespace satchel
