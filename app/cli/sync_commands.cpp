#include "app/backup/profile_maintenance.h"
#include "app/backup/purging.h"
#include "app/cli/commands.h"
#include "app/cli/services.h"
#include "app/cli/status_report.h"
#include "app/folder/folder_service.h"
#include "app/service/late_binding.h"
#include "app/workspace/report_words.h"
#include "sync/service/sync_service.h"

namespace satchel::cli {
namespace {

ExitCode exitCodeFor(SyncState state) {
    if (state == SyncState::Synced) {
        return ExitCode::Done;
    }
    const bool mayMendItself = state == SyncState::Offline || state == SyncState::Failing ||
                               state == SyncState::Incomplete || state == SyncState::Waiting;
    return mayMendItself ? ExitCode::Waiting : ExitCode::UserNeeded;
}

void warn(const Error& error) {
    printNotice(error.message);
}

// Runs until the process is ended, which is safe at any moment.
ExitCode watch(const Profile& profile, Store& store, Services& services) {
    SyncService sync(profile.database(), *services.library.kinds(),
                     std::bind_front(&AccountService::readSecrets, &services.account));
    const ProfileMaintenance maintenance(profile, services.library);
    QObject::connect(&maintenance, &ProfileMaintenance::libraryWritten, &sync,
                     [&sync] { sync.request(Trigger::Edit); });
    QObject::connect(&maintenance, &ProfileMaintenance::failed, &maintenance, warn);
    QString said;
    QString warned;
    QObject::connect(&sync, &SyncService::becameIdle, &sync,
                     [&said, &warned, &store](const SyncStatus& status) {
                         const QString now = status.isPaused() ? Message::tr("Paused.")
                                                               : summary(withAttachmentNamed(store, status));
                         if (std::exchange(said, now) != now) {
                             printNotice(now);
                         }
                         if (std::exchange(warned, status.warning) != status.warning && !warned.isEmpty()) {
                             printNotice(printable(warned));
                         }
                     });
    FolderService folders(profile.database(), services.library);
    QObject::connect(&sync, &SyncService::storeChanged, &services.library, &LibraryService::lookForChanges);
    QObject::connect(&folders, &FolderService::libraryWritten, &sync,
                     [&sync] { sync.request(Trigger::Edit); });
    QObject::connect(&folders, &FolderService::changed, &folders, [&folders, told = QString()]() mutable {
        const FolderReport& report = folders.report();
        const QString now = report.failure       ? report.failure->message
                            : report.needsUser() ? summaryOf(report)
                                                 : QString();
        if (std::exchange(told, now) != now && !now.isEmpty()) {
            printNotice(printable(now));
        }
    });
    folders.lookAgain();
    bindLinksAfterSync(sync, services.library);
    sync.keepRunning();
    return static_cast<ExitCode>(QCoreApplication::exec());
}

// Returns whether it has made anything to send.
Result<bool> followUp(const Invocation& call, Services& services) {
    // The first locked note may have come just now.
    const bool wasShut = call.sealing.keys().isEmpty();
    if (const Status opened = wasShut ? call.openLockedNotes() : Done{}; !opened) {
        return opened.error();
    }
    services.library.setLockKeys(call.sealing.keys());
    const auto hasBound = bindDoubtfulLinks(call.store);
    Progress progress;
    const auto hasPurged = hasBound ? finishPurges(call.profile, call.store, progress) : hasBound;
    return hasPurged ? Result<bool>(*hasBound || *hasPurged || (wasShut && !call.sealing.keys().isEmpty()))
                     : hasPurged;
}

SyncStatus syncAndFollowUp(const Invocation& call, Services& services) {
    const SyncStatus status = syncOnce(call.profile, services);
    const auto hasMore = status.confirmed ? followUp(call, services) : Result<bool>(false);
    if (!hasMore) {
        warn(hasMore.error());
    }
    return hasMore && *hasMore ? syncOnce(call.profile, services) : status;
}

} // namespace

SyncStatus syncOnce(const Profile& profile, Services& services) {
    SyncService sync(profile.database(), *services.library.kinds(),
                     std::bind_front(&AccountService::readSecrets, &services.account));
    return await<SyncStatus>([&](const auto& done) {
        QObject::connect(&sync, &SyncService::becameIdle, &sync, done, Qt::SingleShotConnection);
        sync.request(Trigger::SyncNow);
    });
}

ExitCode syncNow(const Invocation& call) {
    Services services(call.profile);
    services.library.setLockKeys(call.sealing.keys());
    if (call.parser.isSet(u"resend"_s)) {
        const auto reclaimed = await<Status>([&](const auto& done) { services.account.reclaimFolder(done); });
        if (!reclaimed) {
            return fail(reclaimed.error().message);
        }
    }
    if (call.parser.isSet(u"watch"_s)) {
        return watch(call.profile, call.store, services);
    }
    // A warning is shown until the next sync by hand, and then only in the log.
    if (const Status cleared = call.store.write([](StoreTransaction& store) {
            changeBinding(store.sql, [](RemoteBinding& binding) { binding.warning.clear(); });
        });
        !cleared) {
        warn(cleared.error());
    }
    const SyncStatus status = withAttachmentNamed(call.store, syncAndFollowUp(call, services));
    if (!status.warning.isEmpty() && status.warning != status.lastError) {
        printNotice(printable(status.warning));
    }
    Progress progress;
    if (const Status kept = maintainProfile(call.profile, progress); !kept) {
        warn(kept.error());
    }
    if (const ExitCode printed = report(call, status); printed != ExitCode::Done) {
        return printed;
    }
    const ExitCode code = exitCodeFor(status.state);
    return code == ExitCode::Done ? code : fail(summary(status), code);
}

ExitCode showStatus(const Invocation& call) {
    const auto status = call.store.read(&storedStatus);
    return status ? report(call, withAttachmentNamed(call.store, *status)) : failWithAdvice(status.error());
}

} // namespace satchel::cli
