#include "app/backup/whole_backups.h"

#include "app/backup/backup_plan.h"
#include "app/service/open_store.h"
#include "sync/service/file_lock.h"
#include "sync/store/remote_binding.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <filesystem>

namespace satchel {
namespace {

// The snapshots that a folder has before a backup.
struct Earlier {
    // Of this series, newest first.
    std::vector<Backup> own;
    Snapshot previous;
    QStringList problems;
};

Earlier survey(const BackupFolder& folder, const QString& series) {
    Earlier earlier;
    for (const Backup& backup : folder.list()) {
        auto snapshot = BackupFolder::read(backup);
        if (!snapshot) {
            earlier.problems += snapshot.error().message;
        } else if (snapshot->series == series) {
            if (earlier.own.empty()) {
                earlier.previous = *std::move(snapshot);
            }
            earlier.own.push_back(backup);
        }
    }
    return earlier;
}

void addFilesOf(const Snapshot& snapshot, std::set<BlobId>& files) {
    for (const auto& [file, stamp] : snapshot.files) {
        files.insert(file);
    }
}

Status thin(const BackupFolder& folder, const std::vector<Backup>& own, const Snapshot& newest) {
    std::set<BlobId> released;
    for (const Backup& obsolete : obsoleteSnapshots(own)) {
        if (const auto snapshot = BackupFolder::read(obsolete)) {
            addFilesOf(*snapshot, released);
        }
        if (const Status removed = removeFile(obsolete.path); !removed) {
            return removed.error();
        }
    }
    std::erase_if(released, [&newest](const BlobId& file) { return newest.files.contains(file); });
    if (released.empty() && newest.verified != newest.time) {
        return Done{};
    }
    const std::vector<Backup> remaining = folder.list();
    std::set<BlobId> needed;
    for (const Backup& backup : remaining) {
        const auto snapshot = BackupFolder::read(backup);
        if (!snapshot) {
            // There is no telling which files it needs. The user has been told of it.
            return Done{};
        }
        addFilesOf(*snapshot, needed);
    }
    // A folder that cannot be listed looks empty.
    return remaining.empty() ? Done{} : folder.sweep(needed, released);
}

// A copy of the profile, in another place or on another computer, has a series of its own.
Result<QString> seriesOf(const Profile& profile, const BackupPlan& plan, Store& store) {
    return store.read([&](StoreTransaction& open) {
        const QStringList facts{thisDevice(open.sql).id.text(),
                                QFileInfo(profile.folder()).canonicalFilePath(),
                                QString::fromLatin1(QSysInfo::machineUniqueId()), plan.generation};
        return QString::fromLatin1(
            QCryptographicHash::hash(facts.join(u'\n').toUtf8(), QCryptographicHash::Sha256)
                .toHex()
                .first(16));
    });
}

Status waitForTurn(FileLock& lock, const BackupFolder& folder, const Progress& progress) {
    // Where the lock cannot be made at all, the first write is about to say why.
    for (const QDeadlineTimer deadline(1min); lock.take() == FileLock::Attempt::HeldByAnother;
         QThread::msleep(50)) {
        if (deadline.hasExpired() || progress.isCancelled) {
            return Error{Cause::Storage, Message::tr("Another backup is being made in %1. Try again later.")
                                             .arg(QDir::toNativeSeparators(folder.path()))};
        }
    }
    return Done{};
}

Result<BackupReport> addSnapshot(Store& store, const BackupFolder& folder, const QString& series,
                                 Progress& progress) {
    FileLock lock(folder.path() + "/satchel.lock"_L1);
    if (const Status hasTurn = waitForTurn(lock, folder, progress); !hasTurn) {
        return hasTurn.error();
    }
    Earlier earlier = survey(folder, series);
    SnapshotWriter writer(store, folder, std::move(earlier.previous), progress);
    auto report = writer.write(series);
    if (!report) {
        return report;
    }
    report->problems += earlier.problems;
    earlier.own.insert(earlier.own.begin(), report->backup);
    if (const Status thinned = thin(folder, earlier.own, writer.snapshot()); !thinned) {
        report->problems += thinned.error().message;
    }
    return report;
}

// With symbolic links followed, as far as it exists.
std::filesystem::path realPathOf(const QString& folder) {
    std::error_code unreadable;
    const auto path = QFileInfo(QDir::cleanPath(folder)).filesystemAbsoluteFilePath();
    const auto real = std::filesystem::weakly_canonical(path, unreadable);
    return unreadable ? path : real;
}

bool isWithin(const QString& inner, const QString& outer) {
    const auto top = realPathOf(outer);
    std::error_code unreadable;
    for (auto folder = realPathOf(inner); folder.has_relative_path(); folder = folder.parent_path()) {
        if (folder == top || std::filesystem::equivalent(folder, top, unreadable)) {
            return true;
        }
    }
    return false;
}

bool isSameFolder(const QString& one, const QString& other) {
    return realPathOf(one) == realPathOf(other);
}

// Whoever carries that folder's files would get the notes in plain form.
Status checkNotSynced(Store& store, const QString& folder) {
    const auto binding = store.read([](StoreTransaction& open) { return loadBinding(open.sql); });
    if (!binding) {
        return binding.error();
    }
    const BackupFolder target(folder);
    if (!*binding || !(*binding)->account.address.isLocalFile() ||
        !isWithin(target.path(), (*binding)->account.address.toLocalFile())) {
        return Done{};
    }
    QString message =
        Message::tr("Backups are not encrypted, so none is made in %1, which is part of the folder "
                    "that these notes sync with. Choose another folder.")
            .arg(QDir::toNativeSeparators(folder));
    if (target.exists()) {
        message += u' ' + Message::tr("Move the earlier backups, in %1, out of it.")
                              .arg(QDir::toNativeSeparators(target.path()));
    }
    return Error{Cause::Invalid, message};
}

Status checkUsable(const Profile& profile, const BackupPlan& plan, const QString& folder) {
    const QFileInfo chosen(folder);
    if (!chosen.exists() && !QFileInfo(chosen.path()).isDir()) {
        return missingBackupFolder(folder);
    }
    if (!BackupFolder(folder).exists() &&
        std::ranges::any_of(plan.usedFolders, std::bind_front(isSameFolder, folder))) {
        return Error{
            Cause::NotFound,
            Message::tr("The backup folder %1 is missing, or its backups are gone. Connect its disk. "
                        "If the folder was emptied or the disk is new, begin anew there.")
                .arg(QDir::toNativeSeparators(folder))};
    }
    const QString real = (chosen.exists() ? chosen : QFileInfo(chosen.path())).canonicalFilePath() + u'/';
    if (real.startsWith(QFileInfo(profile.folder()).canonicalFilePath() + u'/')) {
        return Error{
            Cause::Invalid,
            Message::tr("%1 is inside the profile, and would be lost with it. Choose another folder.")
                .arg(QDir::toNativeSeparators(folder))};
    }
    return makePrivateFolder(folder);
}

} // namespace

Result<BackupReport> backUpTo(const Profile& profile, const QString& folder, Repeat repeat,
                              Progress& progress, Environment environment) {
    auto store = openStore(profile.database(), environment);
    if (!store) {
        return store.error();
    }
    const auto known = BackupPlan::load(profile);
    const BackupPlan plan = known ? *known : BackupPlan{.generation = QUuid::createUuid().toString()};
    const QString chosen = QDir::cleanPath(QDir(folder).absolutePath());
    const BackupFolder target(chosen);
    const Status isApart = checkNotSynced(*store, chosen);
    const Status usable = isApart ? checkUsable(profile, plan, chosen) : isApart;
    const Status created = usable ? target.create() : usable;
    const auto series = created ? seriesOf(profile, plan, *store) : created.error();
    auto report = series ? addSnapshot(*store, target, *series, progress) : series.error();
    if (!report || (!known && repeat == Repeat::Once)) {
        return report;
    }
    const Status remembered = BackupPlan::change(profile, [&](BackupPlan& now) {
        now.device = report->backup.deviceId;
        now.dailyFolder = repeat == Repeat::Daily ? chosen : now.dailyFolder;
        now.lastDay = now.dailyFolder == chosen ? report->backup.day : now.lastDay;
        now.usedFolders += chosen;
        now.usedFolders.removeDuplicates();
    });
    if (!remembered) {
        if (repeat == Repeat::Daily) {
            return remembered.error();
        }
        // When the profile's disk is full, a backup is needed all the more.
        report->problems += remembered.error().message;
    }
    return report;
}

Status forgetBackupFolder(const Profile& profile, const QString& folder) {
    return BackupPlan::change(profile, [&folder](BackupPlan& plan) {
        // One that has its backups is not begun anew.
        if (!BackupFolder(folder).exists()) {
            plan.usedFolders.removeIf(std::bind_front(isSameFolder, folder));
        }
    });
}

Result<QStringList> backUpToFolderIfDue(const Profile& profile, Progress& progress, Environment environment) {
    const auto plan = BackupPlan::load(profile);
    if (!plan) {
        return plan.error();
    }
    if (plan->dailyFolder.isEmpty()) {
        return QStringList();
    }
    // Sync may have been set up since today's backup, and the user has to hear of that at once.
    auto store = openStore(profile.database(), environment);
    if (const Status isApart = store ? checkNotSynced(*store, plan->dailyFolder) : store.error(); !isApart) {
        return isApart.error();
    }
    if (plan->lastDay == toLocalTime(environment.clock->now()).date()) {
        return QStringList();
    }
    // An empty folder is where the disk would be, if it were connected.
    if (!BackupFolder(plan->dailyFolder).exists()) {
        return missingBackupFolder(plan->dailyFolder);
    }
    const auto report = backUpTo(profile, plan->dailyFolder, Repeat::Once, progress, environment);
    return report ? Result<QStringList>(report->problems) : report.error();
}

Status stopDailyBackups(const Profile& profile) {
    return BackupPlan::change(profile, [](BackupPlan& plan) { plan.dailyFolder.clear(); });
}

Error missingBackupFolder(const QString& folder) {
    return {Cause::NoFolder,
            Message::tr("The backup folder %1 is missing. Connect its disk, or choose another folder.")
                .arg(QDir::toNativeSeparators(folder))};
}

QString summaryOf(const BackupReport& report) {
    return Message::tr("Backed up %Ln note(s) to %1, and verified the backup.", nullptr,
                       report.backup.notes.value_or(0))
        .arg(QDir::toNativeSeparators(BackupFolder::holding(report.backup).path()));
}

} // namespace satchel
