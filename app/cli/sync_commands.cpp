#include "app/cli/commands.h"
#include "app/cli/services.h"
#include "app/cli/status_report.h"
#include "app/library/note_kinds.h"
#include "app/workspace/housekeeping.h"
#include "sync/service/sync_service.h"
#include "sync/support/json.h"

#include <QDir>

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
ExitCode watch(const Profile& profile, Services& services) {
    SyncService sync(profile.database(), noteKinds(),
                     std::bind_front(&AccountService::readSecrets, &services.account));
    const Housekeeping housekeeping(profile);
    QObject::connect(&housekeeping, &Housekeeping::failed, &housekeeping, warn);
    QString said;
    QString warned;
    QObject::connect(&sync, &SyncService::settled, &sync, [&said, &warned](const SyncStatus& status) {
        const QString now = status.isPaused() ? Message::tr("Paused.") : summary(status);
        if (std::exchange(said, now) != now) {
            printNotice(now);
        }
        if (std::exchange(warned, status.warning) != status.warning && !warned.isEmpty()) {
            printNotice(printable(warned));
        }
    });
    sync.keepRunning();
    return static_cast<ExitCode>(QCoreApplication::exec());
}

} // namespace

SyncStatus syncOnce(const Profile& profile, Services& services) {
    SyncService sync(profile.database(), noteKinds(),
                     std::bind_front(&AccountService::readSecrets, &services.account));
    return await<SyncStatus>([&](const auto& done) {
        QObject::connect(&sync, &SyncService::settled, &sync, done, Qt::SingleShotConnection);
        sync.request(Trigger::SyncNow);
    });
}

ExitCode syncNow(const Invocation& call) {
    Services services(call.profile);
    if (call.parser.isSet(u"watch"_s)) {
        return watch(call.profile, services);
    }
    // A warning is shown until the next sync by hand, and then only in the log.
    if (const Status cleared = call.store.write(
            [](StoreTransaction& store) { changeLink(store.sql, [](Link& link) { link.warning.clear(); }); });
        !cleared) {
        warn(cleared.error());
    }
    const SyncStatus status = syncOnce(call.profile, services);
    if (!status.warning.isEmpty() && status.warning != status.lastError) {
        printNotice(printable(status.warning));
    }
    if (const Status kept = keepHouse(call.profile); !kept) {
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
    return status ? report(call, *status) : failWithAdvice(status.error());
}

ExitCode recover(const QCommandLineParser& parser, const QStringList& /*operands*/) {
    return withProfile(parser, [&](const Profile& profile) {
        const auto recovery = recoverDamagedProfile(profile);
        if (!recovery) {
            return fail(recovery.error().message);
        }
        const QString day = recovery->restored ? recovery->restored->day.toString(Qt::ISODate) : QString();
        const QString folder = QDir::toNativeSeparators(recovery->setAsideIn);
        if (parser.isSet(u"json"_s)) {
            return print(serialize(QJsonObject{{u"restored"_s, day.isEmpty() ? QJsonValue() : day},
                                               {u"setAsideIn"_s, folder}}) +
                         '\n');
        }
        const QString outcome = day.isEmpty()
                                    ? Message::tr("There was no sound backup, so the profile is empty.")
                                    : Message::tr("The backup of %1 was restored.").arg(day);
        return print((outcome + u' ' + Message::tr("The damaged database is kept in %1.").arg(folder) + u'\n')
                         .toUtf8());
    });
}

} // namespace satchel::cli
