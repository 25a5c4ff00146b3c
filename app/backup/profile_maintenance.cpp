#include "app/backup/profile_maintenance.h"

#include "app/backup/unclaimed_attachments.h"
#include "app/backup/whole_backups.h"
#include "app/service/open_store.h"
#include "sync/store/blobs.h"
#include "sync/store/document.h"

namespace satchel {
namespace {

Error explained(const QString& what, const Error& error) {
    return error.cause == Cause::Damaged ? error : Error{error.cause, what + u' ' + error.message};
}

Status cleanUp(Store& store, bool mayRemoveAttachments) {
    if (const Status aged = ageHistories(store); !aged) {
        return explained(Message::tr("The history could not be thinned."), aged.error());
    }
    const Status cleaned = mayRemoveAttachments ? cleanUpBlobs(store) : Done{};
    return cleaned ? cleaned
                   : explained(Message::tr("Unused attachments could not be removed."), cleaned.error());
}

} // namespace

Status maintainProfile(const Profile& profile, Progress& progress, Environment environment) {
    auto store = openStore(profile.database(), environment);
    if (!store) {
        return store.error();
    }
    makeRoom(profile);
    const auto offered = offerUnclaimedAttachments(profile, *store);
    // Neither backup depends on the other, and an unplugged disk must not stop the clean-up.
    const Status copied = backUpIfDue(profile, toLocalTime(environment.clock->now()).date());
    const auto problems = backUpToFolderIfDue(profile, progress, environment);
    const Status normalised = copied ? cleanUp(*store, offered && *offered) : Done{};
    if (!copied || !problems) {
        return explained(Message::tr("Today's backup failed."), copied ? problems.error() : copied.error());
    }
    if (!problems->isEmpty()) {
        return Error{Cause::Storage, problems->join(u' ')};
    }
    return offered ? normalised : offered.error();
}

ProfileMaintenance::ProfileMaintenance(const Profile& profile) {
    connect(&timer_, &QTimer::timeout, this, [this, profile] {
        timer_.start(1h);
        background_.run([this, profile] { return maintainProfile(profile, progress_); },
                        [this](const Status& done) {
                            const QString failure = done ? QString() : done.error().message;
                            if (std::exchange(lastFailure_, failure) != failure && !done) {
                                emit failed(done.error());
                            }
                        });
    });
    // The window comes first.
    timer_.start(500ms);
}

} // namespace satchel
