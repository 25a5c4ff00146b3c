#include "app/workspace/backups.h"

#include "app/library/note_kinds.h"
#include "sync/service/leadership.h"
#include "sync/store/document.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace satchel {
namespace {

Error cannotChange(const QString& path) {
    return {Cause::Storage,
            Message::tr("Cannot change %1. Check that the disk has free space, and that no other "
                        "program is using it.")
                .arg(QDir::toNativeSeparators(path))};
}

Status checkSound(const QString& database) {
    auto store = Store::open(database, noteKinds());
    return store ? store->checkIntegrity() : store.error();
}

// A copy of the newest backup that opens and is whole, in the given folder.
Result<std::optional<Backup>> stageSoundBackup(const Profile& profile, const QString& folder) {
    for (const Backup& backup : listBackups(profile)) {
        const QString copy = folder + u'/' + QFileInfo(backup.path).fileName();
        if (!QFile::copy(backup.path, copy)) {
            return cannotChange(copy);
        }
        const Status sound = checkSound(copy);
        if (sound) {
            return std::optional(Backup{copy, backup.day, backup.number});
        }
        if (sound.error().cause != Cause::Damaged) {
            return sound.error();
        }
    }
    return std::optional<Backup>();
}

} // namespace

std::vector<Backup> listBackups(const Profile& profile) {
    static const QRegularExpression name(uR"(\Adaily-(\d{1,9})-(\d{4}-\d\d-\d\d)\.db\z)"_s);
    std::vector<Backup> backups;
    for (const auto files = QDir(profile.backups()).entryInfoList(QDir::Files);
         const QFileInfo& file : files) {
        if (const auto match = name.match(file.fileName()); match.hasMatch()) {
            backups.push_back({file.filePath(), QDate::fromString(match.captured(2), Qt::ISODate),
                               match.captured(1).toInt()});
        }
    }
    std::ranges::sort(backups, std::greater(), &Backup::number);
    return backups;
}

Status backUpIfDue(const Profile& profile, QDate today) {
    if (const Status made = makePrivateFolder(profile.backups()); !made) {
        return made.error();
    }
    FileLock lock(profile.backups() + "/backup.lock"_L1);
    if (lock.take() == FileLock::Attempt::HeldByAnother) {
        return Done{};
    }
    const std::vector<Backup> earlier = listBackups(profile);
    if (!earlier.empty() && earlier.front().day == today) {
        return Done{};
    }
    auto store = Store::open(profile.database(), noteKinds());
    const auto changes =
        store ? store->read([](StoreTransaction& open) { return latestChange(open.sql); }) : store.error();
    if (!changes || *changes == 0) {
        return changes ? Status(Done{}) : changes.error();
    }
    if (const Status sound = store->checkIntegrity(); !sound) {
        return sound.error();
    }
    const int number = earlier.empty() ? 1 : earlier.front().number + 1;
    const QString path =
        u"%1/daily-%2-%3.db"_s.arg(profile.backups(), QString::number(number), today.toString(Qt::ISODate));
    if (const Status copied = store->copyTo(path); !copied) {
        return copied.error();
    }
    // With what a backup that was killed half-way has left.
    QStringList obsolete = QDir(profile.backups()).entryList({u"daily-*.db.*"_s}, QDir::Files);
    for (size_t old = keptBackups - 1; old < earlier.size(); ++old) {
        obsolete += earlier[old].path;
    }
    for (const QString& file : std::as_const(obsolete)) {
        if (!QDir(profile.backups()).remove(file)) {
            return cannotChange(file);
        }
    }
    return Done{};
}

Result<Recovery> recoverDamagedProfile(const Profile& profile) {
    FileLock flushLock(flushLockPath(profile.database()));
    FileLock windowLock(profile.windowLock());
    if (flushLock.take() == FileLock::Attempt::HeldByAnother ||
        windowLock.take() == FileLock::Attempt::HeldByAnother) {
        return Error{Cause::Storage,
                     Message::tr("Another Satchel process is using these notes. End it, and try again.")};
    }
    if (const Status sound = checkSound(profile.database()); sound || sound.error().cause != Cause::Damaged) {
        return sound ? Error{Cause::Invalid,
                             Message::tr("The database is not damaged, so nothing was changed.")}
                     : sound.error();
    }
    const QTemporaryDir staging(profile.folder() + "/restoring-XXXXXX"_L1);
    QTemporaryDir aside(profile.folder() +
                        u"/damaged-%1-XXXXXX"_s.arg(QDate::currentDate().toString(Qt::ISODate)));
    const auto backup = staging.isValid() && aside.isValid() ? stageSoundBackup(profile, staging.path())
                                                             : cannotChange(profile.folder());
    if (!backup) {
        return backup.error();
    }
    aside.setAutoRemove(false);
    // The log goes first: left behind, it would be replayed into the backup.
    for (const QString& file :
         {profile.database() + "-wal"_L1, profile.database() + "-shm"_L1, profile.database()}) {
        if (QFile::exists(file) && !QFile::rename(file, aside.filePath(QFileInfo(file).fileName()))) {
            return cannotChange(file);
        }
    }
    if (*backup && !QFile::rename((*backup)->path, profile.database())) {
        return cannotChange(profile.database());
    }
    return Recovery{aside.path(), *backup};
}

} // namespace satchel
