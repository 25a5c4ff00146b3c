#pragma once

#include "app/profile/profile.h"
#include "sync/protocol/ids.h"

#include <QDate>
#include <QStringList>

#include <functional>

namespace satchel {

// What a profile knows of its backup folders. It lies beside the database, so that it outlives damage to
// that.
struct BackupPlan {
    // Empty if the user has chosen none.
    QString dailyFolder;
    // Of the last backup to that folder.
    QDate lastDay;
    // One of these that has no backups is on a disk that is not connected, and is not filled again.
    QStringList usedFolders;
    // Changes with each recovery, after which the earlier snapshots are no longer thinned.
    QString generation;
    // Tells its snapshots from those of other profiles, wherever it moves. None before the first backup.
    std::optional<DeviceId> device;

    static Result<BackupPlan> load(const Profile& profile);
    // Writes only if something differs. A file that cannot be read is replaced.
    static Status change(const Profile& profile, const std::function<void(BackupPlan&)>& edit);

    bool operator==(const BackupPlan&) const = default;
};

} // namespace satchel
