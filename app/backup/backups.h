#pragma once

#include "app/profile/profile.h"
#include "sync/protocol/ids.h"
#include "sync/support/environment.h"

// The daily backups of the database that a profile keeps within itself.
namespace satchel {

inline constexpr int keptBackups = 7;

struct Backup {
    // The database alone, or a snapshot in a backup folder, which has the attachments too.
    enum class Kind { Database, Snapshot };

    QString path;
    QDate day;
    // Rises with each backup, whatever the clock does.
    int number = 0;
    Kind kind = Kind::Database;
    Time time;
    // These are known only of a snapshot that can be read.
    std::optional<int> notes;
    QString device;
    DeviceId deviceId;
    // The folder that was backed up.
    QString profile;
};

// Newest first.
std::vector<Backup> listDatabaseCopies(const QString& folder);
std::vector<Backup> listBackups(const Profile& profile);

// Whoever writes to those holds this.
inline QString backupLockOf(const Profile& profile) {
    return profile.backups() + "/backup.lock"_L1;
}

// Backs the database up unless that was done today, and drops the oldest. It holds up no writer. A
// database that is damaged gives an error and no backup, so it never pushes a sound backup out.
Status backUpIfDue(const Profile& profile, QDate today = QDate::currentDate());

// Removes the oldest backups, but never the newest, until the disk has room for so many bytes, for further
// edits and for a migration that is due. Returns whether it has. Call it only once the database has opened.
bool makeRoom(const Profile& profile, qint64 bytes = 0);

} // namespace satchel
