#pragma once

#include "app/backup/backups.h"
#include "app/backup/table_parts.h"

#include <map>
#include <set>

namespace satchel {

// One whole backup: the list of the files that it consists of. Each file is named by its SHA-256, and is
// shared by all the snapshots that need it.
struct Snapshot {
    Time time;
    QString device;
    DeviceId deviceId;
    // The folder that was backed up.
    QString profile;
    int notes = 0;
    // The profile that made it, from one recovery to the next. A series thins only its own snapshots.
    QString series;
    // Differs whenever the library does.
    QString libraryState;
    // When all its files were last read back.
    Time verified;
    int schemaVersion = 0;
    std::vector<TablePart> parts;
    // The stamp that each file had when it was last read back: those of the parts, and the attachments.
    std::map<BlobId, QString> files;
};

// The folder "satchel-backup" within one that the user chose. All of it waits for the disk.
class BackupFolder {
public:
    // Takes the chosen folder, or the inner one.
    explicit BackupFolder(const QString& chosen);
    static BackupFolder holding(const Backup& snapshot);

    const QString& path() const { return path_; }
    bool exists() const;
    // Within the chosen folder, which has to exist.
    Status create() const;

    QString pathOf(const BlobId& file) const;
    // Changes when the file does. Empty if it is missing.
    QString stampOf(const BlobId& file) const;

    // Newest first. It reads only the names.
    std::vector<Backup> list() const;
    // Cause::Damaged if it cannot be read whole.
    static Result<Snapshot> read(const Backup& snapshot);
    // It is read back before this returns.
    Result<Backup> add(const Snapshot& snapshot) const;
    // Removes files that are not needed: those that were released, and any that an unfinished backup left.
    Status sweep(const std::set<BlobId>& needed, const std::set<BlobId>& released) const;

private:
    QString path_;
};

// Of one series, newest first: all but the last 10, and the last of 7 days, of 5 weeks and of 12 months. Only
// days with a backup count, so neither a long pause nor a wrong clock removes any.
std::vector<Backup> obsoleteSnapshots(const std::vector<Backup>& series);

} // namespace satchel
