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

    // `within` is empty, or a folder that this has handed out. Paths are relative.
    QString claim(const QString& within, const QString& name, const QString& suffix = {});
    Status makeFolder(const QString& path) const;
    // Whether a folder of that name would leave room for a file's name, in a path that every system takes.
    bool hasRoomFor(const QString& within, const QString& name) const;
    // The file is there only after finish().
    Status write(const QString& path, const QByteArray& bytes, Time modified);
    Status finish() { return batch_.commit(); }
    // Copies it, the first time, and gives its path.
    Result<QString> place(const Attachment& attachment, const BlobFiles& blobs);

private:
    bool take(const QString& within, const QString& name);

    QDir root_;
    OutputBatch batch_;

    QSet<QString> listed_;
    // Hashes of the keys of paths. Two with one hash only get a number that they did not need.
    QSet<size_t> taken_;
    QHash<size_t, int> lastNumbers_;
    std::map<DocumentId, QString> placed_;
};

// From the folder of one file to another, as a link's address.
QString relativeAddress(const QString& from, const QString& to);

} // namespace satchel
