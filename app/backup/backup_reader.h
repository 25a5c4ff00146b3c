#pragma once

#include "app/backup/backup_folder.h"
#include "sync/store/store.h"

// Finds backups, and unpacks them. All of it waits for the disk.
namespace satchel {

// Those within the profile, and its own in every folder that it has been backed up to. Newest first.
std::vector<Backup> knownBackups(const Profile& profile);
// For the user: names each of those folders that is not there now.
QStringList describeMissingFolders(const Profile& profile);
// Leaves out the snapshots of other profiles. One that cannot be read may be anyone's, and stays.
std::vector<Backup> withoutOthers(std::vector<Backup> backups, const Profile& profile);
// Newest first. The folder may also be a profile's `backups`, or one that a recovery set aside. It is an
// error if there is none.
Result<std::vector<Backup>> backupsIn(const QString& folder);

// Makes the backup's database at that path, and checks it. Cause::Damaged if the fault is the backup's.
Result<Store> unpackDatabase(const Backup& backup, const QString& path);

// The folder that should hold the backup's attachments.
QString attachmentFolderOf(const Backup& backup);

// Copies beside the unpacked database each attachment that it uses, and that the profile has no sound copy
// of. Returns how many could not be found.
Result<int> unpackAttachments(const Backup& backup, Store& unpacked, const Profile& profile);

} // namespace satchel
