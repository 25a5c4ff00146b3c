#pragma once

#include "app/profile/profile.h"
#include "app/profile/progress.h"
#include "app/service/library_service.h"
#include "sync/support/background.h"
#include "sync/support/environment.h"

#include <QTimer>

namespace satchel {

// Shrinks the database's file by the pages that nothing uses, as after a merge within the search index.
Status releaseFreePages(Store& store);

// Finishes the purges, makes the day's backups if they are due, and then thins the history and removes unused
// attachments.
Status maintainProfile(const Profile& profile, Progress& progress,
                       Environment environment = Environment::system());

// Keeps house every hour for as long as it lives, on a thread that nothing else waits for.
class ProfileMaintenance : public QObject {
    Q_OBJECT

public:
    // It follows the library's changes, and finishes the purges that they call for.
    ProfileMaintenance(Profile profile, LibraryService& library);
    // Cancels a backup to a folder, which the next one takes up again.
    ~ProfileMaintenance() override { progress_->isCancelled = true; }

    // Without waiting for a pause in the changes. A failure goes to `done` alone.
    void purgeNow(const std::shared_ptr<Progress>& progress, const QObject* context,
                  const std::function<void(const Status&)>& done);

signals:
    // It has written what is to be synced.
    void libraryWritten();
    // Not again for the same failure an hour later.
    void failed(const satchel::Error& error);

private:
    void note(const Status& done);

    Profile profile_;
    LibraryService& library_;
    QTimer timer_;
    QTimer purging_;
    QString lastFailure_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    // Last, since its destructor waits for work that is under way.
    Background background_;
};

} // namespace satchel
