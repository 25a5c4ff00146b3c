#include "app/backup/backups.h"

#include "app/backup/daily_backup.h"
#include "app/service/open_store.h"
#include "sync/service/file_lock.h"
#include "sync/store/document.h"
#include "sync/store/folding.h"
#include "sync/store/store_file.h"
#include "sync/support/durable_files.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace satchel {
namespace {

// Enough for a few edits, and for the largest one.
constexpr qint64 leastReserve = 1 << 18;
constexpr qint64 fullReserve = 1 << 24;

// How many bytes the disk lacks for these and a reserve, which is smaller on a small disk. Zero or less if it
// has them, or does not say.
qint64 shortfall(const Profile& profile, qint64 bytes, qint64 reserve = fullReserve) {
    std::error_code failure;
    const auto space = std::filesystem::space(QFileInfo(profile.folder()).filesystemFilePath(), failure);
    if (failure || space.capacity == 0) {
        return 0;
    }
    return bytes + std::clamp(static_cast<qint64>(space.capacity / 20), leastReserve, reserve) -
           static_cast<qint64>(space.available);
}

// What removing all but the newest would free.
qint64 spareBytes(const Profile& profile, const std::vector<Backup>& backups) {
    qint64 spare = 0;
    QStringList staying = DailyBackup::allIn(profile);
    for (size_t old = 1; old < backups.size(); ++old) {
        spare += QFileInfo(backups[old].path).size();
        staying.removeAll(backups[old].path);
    }
    if (const auto parts = DailyBackup::partsBeyond(profile, staying)) {
        for (const QFileInfo& part : *parts) {
            spare += part.size();
        }
    }
    return spare;
}

// The caller holds the lock.
bool giveWayTo(const Profile& profile, qint64 bytes) {
    std::vector<Backup> backups = listBackups(profile);
    // No backup goes for the sake of something that would not fit anyway, except to keep edits possible.
    const bool canFit = shortfall(profile, bytes) <= spareBytes(profile, backups);
    const auto lacksRoom = [&] {
        return (canFit ? shortfall(profile, bytes) : shortfall(profile, 0, leastReserve)) > 0;
    };
    while (backups.size() > 1 && lacksRoom() && removeFile(backups.back().path) &&
           DailyBackup::removeUnusedParts(profile)) {
        backups.pop_back();
    }
    return shortfall(profile, bytes) <= 0;
}

Status addBackup(const Profile& profile, int number, QDate today) {
    const DailyBackup backup(u"%1/daily-%2-%3.json"_s.arg(profile.backups(), QString::number(number),
                                                          today.toString(Qt::ISODate)));
    if (shortfall(profile, QFileInfo(profile.database()).size()) > 0) {
        const auto bytes = backup.bytesToWrite(profile.database());
        if (!bytes) {
            return bytes.error();
        }
        if (!giveWayTo(profile, *bytes)) {
            return Error{Cause::DiskFull, Message::tr("The disk that holds %1 is full. Free some space.")
                                              .arg(QDir::toNativeSeparators(profile.backups()))};
        }
    }
    Status done = backup.write(profile.database());
    for (auto all = listBackups(profile); done && all.size() > keptBackups; all.pop_back()) {
        done = removeFile(all.back().path);
    }
    // Also after a failure, so that a backup that does not fit leaves the disk as it was.
    const Status swept = DailyBackup::removeUnusedParts(profile);
    return done ? swept : done;
}

} // namespace

std::vector<Backup> listDatabaseCopies(const QString& folder) {
    static const QRegularExpression name(uR"(\Adaily-(\d{1,9})-(\d{4}-\d\d-\d\d)\.(?:json|db)\z)"_s);
    std::vector<Backup> backups;
    for (const auto files = QDir(folder).entryInfoList(QDir::Files); const QFileInfo& file : files) {
        if (const auto match = name.match(file.fileName()); match.hasMatch()) {
            backups.push_back({.path = file.filePath(),
                               .day = QDate::fromString(match.captured(2), Qt::ISODate),
                               .number = match.captured(1).toInt(),
                               .time = fromMilliseconds(file.lastModified().toMSecsSinceEpoch())});
        }
    }
    std::ranges::sort(backups, std::greater(), &Backup::number);
    return backups;
}

std::vector<Backup> listBackups(const Profile& profile) {
    return listDatabaseCopies(profile.backups());
}

Status backUpIfDue(const Profile& profile, QDate today) {
    if (const Status made = makePrivateFolder(profile.backups()); !made) {
        return made.error();
    }
    FileLock lock(backupLockOf(profile));
    if (lock.take() == FileLock::Attempt::HeldByAnother) {
        return Done{};
    }
    const std::vector<Backup> earlier = listBackups(profile);
    if (!earlier.empty() && earlier.front().day == today) {
        return Done{};
    }
    auto store = openStore(profile.database());
    const auto changes =
        store ? store->read([](StoreTransaction& open) { return latestChange(open.sql); }) : store.error();
    if (!changes || *changes == 0) {
        return changes ? Status(Done{}) : changes.error();
    }
    const Status sound = store->checkIntegrity();
    const Status kept = sound ? keepHeadsUnfolded(*store) : sound;
    return kept ? addBackup(profile, earlier.empty() ? 1 : earlier.front().number + 1, today) : kept;
}

bool makeRoom(const Profile& profile, qint64 bytes) {
    // A migration needs room for a copy of the database, and for its log.
    if (const qint64 more = 2 * QFileInfo(profile.database()).size();
        shortfall(profile, bytes + more) > 0 && awaitsMigration(profile.database())) {
        bytes += more;
    }
    if (shortfall(profile, bytes) <= 0) {
        return true;
    }
    FileLock lock(backupLockOf(profile));
    return lock.take() != FileLock::Attempt::HeldByAnother && giveWayTo(profile, bytes);
}

} // namespace satchel
