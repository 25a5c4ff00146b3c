#pragma once

#include "app/backup/snapshot_writer.h"

// Backups of the notes, their history and their attachments, in a folder outside the profile. All of it waits
// for the disk, and none of it holds up a writer.
namespace satchel {

enum class Repeat { Once, Daily };

// Adds a snapshot, and then thins this profile's older ones. A folder that is new to the profile is made, if
// its parent exists. With Repeat::Daily it becomes the one for daily backups, once this backup is whole.
Result<BackupReport> backUpTo(const Profile& profile, const QString& folder, Repeat repeat,
                              Progress& progress, Environment environment = Environment::system());

// backUpTo refuses, with Cause::NotFound, a folder that no longer holds the backups that were made there.
// After this, it takes that folder for a new one.
Status forgetBackupFolder(const Profile& profile, const QString& folder);

// To the folder for daily backups, if there is one and it has none of today. Returns the report's problems.
Result<QStringList> backUpToFolderIfDue(const Profile& profile, Progress& progress,
                                        Environment environment = Environment::system());

// The backups that were made stay.
Status stopDailyBackups(const Profile& profile);

Error missingBackupFolder(const QString& folder);
QString summaryOf(const BackupReport& report);

} // namespace satchel
