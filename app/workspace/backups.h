#pragma once

#include "app/workspace/profile.h"
#include "sync/support/environment.h"

namespace satchel {

inline constexpr int keptBackups = 7;

struct Backup {
    QString path;
    QDate day;
    // Rises with each backup, whatever the clock does.
    int number = 0;
};

// Newest first.
std::vector<Backup> listBackups(const Profile& profile);

// Copies the database unless that was done today, and drops the oldest copies. It holds up no writer. A
// database that is damaged gives an error and no copy, so it never pushes a sound backup out.
Status backUpIfDue(const Profile& profile, QDate today = QDate::currentDate());

struct Recovery {
    // The folder that the damaged files went to.
    QString setAsideIn;
    // None if there was no sound backup, so that the profile starts empty.
    std::optional<Backup> restored;
};

// Moves a damaged database aside, whole, and puts the newest sound backup in its place. Refuses one that is
// sound, or that another process is syncing.
Result<Recovery> recoverDamagedProfile(const Profile& profile);

} // namespace satchel
