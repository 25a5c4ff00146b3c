#pragma once

#include "app/profile/profile.h"
#include "app/profile/progress.h"
#include "sync/support/background.h"
#include "sync/support/environment.h"

#include <QTimer>

namespace satchel {

// Makes the day's backups if they are due, and then thins the history and removes unused attachments.
Status maintainProfile(const Profile& profile, Progress& progress,
                       Environment environment = Environment::system());

// Keeps house every hour for as long as it lives, on a thread that nothing else waits for.
class ProfileMaintenance : public QObject {
    Q_OBJECT

public:
    explicit ProfileMaintenance(const Profile& profile);
    // Cancels a backup to a folder, which the next one takes up again.
    ~ProfileMaintenance() override { progress_.isCancelled = true; }

signals:
    // Not again for the same failure an hour later.
    void failed(const satchel::Error& error);

private:
    QTimer timer_;
    QString lastFailure_;
    Progress progress_;
    // Last, since its destructor waits for work that is under way.
    Background background_;
};

} // namespace satchel
