#include "app/backup/profile_maintenance.h"

#include "app/backup/purging.h"
#include "app/backup/unclaimed_attachments.h"
#include "app/backup/whole_backups.h"
#include "app/index/attachment_index.h"
#include "app/profile/memory.h"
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
    const Status removed = mayRemoveAttachments ? cleanUpBlobs(store) : Done{};
    const Status cleaned =
        removed ? store.write([](StoreTransaction& open) { AttachmentIndex(open.sql).forgetUnusedTexts(); })
                : removed;
    return cleaned ? releaseFreePages(store)
                   : explained(Message::tr("Unused attachments could not be removed."), cleaned.error());
}

} // namespace

Status releaseFreePages(Store& store) {
    // Saves use so many up again soon.
    constexpr int sparePages = 256;
    const auto countFree = [](StoreTransaction& open) {
        return *open.sql.value<int>("PRAGMA freelist_count");
    };
    auto left = store.read(countFree);
    for (int before = std::numeric_limits<int>::max(); left && *left > sparePages && *left < before;) {
        before = *left;
        left = store.write([&countFree](StoreTransaction& open) {
            // Each step of the statement moves one page.
            for (Rows pages = open.sql.query("PRAGMA incremental_vacuum(256)"); pages.next();) {
            }
            return countFree(open);
        });
    }
    return left ? Status(Done{}) : left.error();
}

Status maintainProfile(const Profile& profile, Progress& progress, Environment environment) {
    auto store = openStore(profile.database(), environment);
    if (!store) {
        return store.error();
    }
    makeRoom(profile);
    // What fails here is tried again below, and reported then.
    std::ignore = finishPurges(profile, *store, progress);
    const auto offered = offerUnclaimedAttachments(profile, *store);
    // Neither backup depends on the other, and an unplugged disk must not stop the clean-up.
    const Status copied = backUpIfDue(profile, toLocalTime(environment.clock->now()).date());
    const auto problems = backUpToFolderIfDue(profile, progress, environment);
    const Status normalised = copied ? cleanUp(*store, offered && *offered) : Done{};
    const auto purged = finishPurges(profile, *store, progress);
    if (!copied || !problems) {
        return explained(Message::tr("Today's backup failed."), copied ? problems.error() : copied.error());
    }
    if (!problems->isEmpty()) {
        return Error{Cause::Storage, problems->join(u' ')};
    }
    return !offered ? offered.error() : purged ? normalised : purged.error();
}

ProfileMaintenance::ProfileMaintenance(Profile profile, LibraryService& library)
    : profile_(std::move(profile)), library_(library) {
    connect(&timer_, &QTimer::timeout, this, [this] {
        timer_.start(1h);
        background_.run(
            [profile = profile_, progress = progress_] {
                const auto release = qScopeGuard(releaseFreeMemory);
                return maintainProfile(profile, *progress);
            },
            [this](const Status& done) {
                note(done);
                library_.lookForChanges();
            });
    });
    // The window comes first.
    timer_.start(500ms);
    purging_.setSingleShot(true);
    connect(&purging_, &QTimer::timeout, this, [this] {
        purgeNow(progress_, this, [this](const Status& done) {
            if (!done) {
                note(done);
            }
        });
    });
    // Rewriting the database holds saves up, so it waits for a pause.
    connect(&library, &LibraryService::changed, this, [this] { purging_.start(3s); });
}

void ProfileMaintenance::note(const Status& done) {
    const QString failure = done ? QString() : done.error().message;
    if (std::exchange(lastFailure_, failure) != failure && !done) {
        emit failed(done.error());
    }
}

void ProfileMaintenance::purgeNow(const std::shared_ptr<Progress>& progress, const QObject* context,
                                  const std::function<void(const Status&)>& done) {
    purging_.stop();
    const auto work = [profile = profile_, kinds = library_.kinds(), progress] {
        auto store = openStore(profile.database(), Environment::system(), *kinds);
        return store ? finishPurges(profile, *store, *progress) : store.error();
    };
    background_.run(work, [this, alive = QPointer(context), done](const Result<bool>& hasWritten) {
        if (hasWritten && *hasWritten) {
            library_.lookForChanges();
            emit libraryWritten();
        }
        if (alive) {
            done(hasWritten ? Status(Done{}) : hasWritten.error());
        }
    });
}

} // namespace satchel
