#pragma once

#include "app/backup/backups.h"

#include <QStringList>

// Puts a backup in the place of a profile's database. Nothing is destroyed: the database that was there is
// moved aside, whole. Both functions refuse a profile that another process has open or is syncing.
namespace satchel {

struct Recovery {
    // The folder that the former files went to. Empty if there were none.
    QString setAsideIn;
    bool wasDamaged = false;
    // None if there was no sound backup, so that the profile starts empty.
    std::optional<Backup> restored;
    // Why each newer backup was passed over.
    QStringList skipped;
    // A notice for each backup folder that could not be searched.
    QStringList missingFolders;
    // Attachments whose files are damaged or missing.
    int lostAttachments = 0;
    // Files in the profile that the backup does not know.
    int unclaimedAttachments = 0;
    bool needsSignIn = false;
};

// With the newest sound backup that the profile knows of. Refuses a database that is sound.
Result<Recovery> recoverDamagedProfile(const Profile& profile);

// With the first of these that is sound, whatever the profile holds. If none is, nothing changes. A profile
// that is not empty and has snapshots of its own among them takes no others.
Result<Recovery> restoreBackup(const Profile& profile, const std::vector<Backup>& backups);

// For the user, with the backup's day written as the caller likes.
QString headlineOf(const Recovery& recovery, const QString& day);
QStringList detailsOf(const Recovery& recovery);
QStringList problemsOf(const Recovery& recovery);

} // namespace satchel
