#include "app/backup/backups.h"

#include "app/service/open_store.h"
#include "sync/service/file_lock.h"
#include "sync/store/document.h"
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

Status removeAll(const QDir& folder, const QStringList& files) {
    for (const QString& file : files) {
        if (const Status removed = removeFile(folder.filePath(file)); !removed) {
            return removed.error();
        }
    }
    return Done{};
}

Status addCopy(const Profile& profile, Store& store, int number, QDate today) {
    const QDir folder(profile.backups());
    // These were left by a backup that was killed half-way.
    if (const Status normalised = removeAll(folder, folder.entryList({u"daily-*.db.*"_s}, QDir::Files));
        !normalised) {
        return normalised.error();
    }
    const auto bytes = store.read([](StoreTransaction& open) {
        return open.sql
            .value<qint64>("SELECT (page_count - freelist_count) * page_size "
                           "FROM pragma_page_count, pragma_freelist_count, pragma_page_size")
            .value_or(0);
    });
    if (!bytes) {
        return bytes.error();
    }
    if (!makeRoom(profile, *bytes)) {
        return Error{Cause::DiskFull, Message::tr("The disk that holds %1 is full. Free some space.")
                                          .arg(QDir::toNativeSeparators(folder.path()))};
    }
    const QString name = u"daily-%1-%2.db"_s.arg(QString::number(number), today.toString(Qt::ISODate));
    if (const Status copied = store.copyTo(folder.filePath(name)); !copied) {
        return copied.error();
    }
    QStringList all;
    std::ranges::transform(listBackups(profile), std::back_inserter(all), &Backup::path);
    return removeAll(folder, all.mid(keptBackups));
}

} // namespace

std::vector<Backup> listDatabaseCopies(const QString& folder) {
    static const QRegularExpression name(uR"(\Adaily-(\d{1,9})-(\d{4}-\d\d-\d\d)\.db\z)"_s);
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
    if (const Status sound = store->checkIntegrity(); !sound) {
        return sound.error();
    }
    return addCopy(profile, *store, earlier.empty() ? 1 : earlier.front().number + 1, today);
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
    std::vector<Backup> backups = listBackups(profile);
    qint64 spare = 0;
    for (size_t old = 1; old < backups.size(); ++old) {
        spare += QFileInfo(backups[old].path).size();
    }
    // No backup goes for the sake of something that would not fit anyway, except to keep edits possible.
    const bool canFit = shortfall(profile, bytes) <= spare;
    const auto lacksRoom = [&] {
        return (canFit ? shortfall(profile, bytes) : shortfall(profile, 0, leastReserve)) > 0;
    };
    while (backups.size() > 1 && lacksRoom() && removeFile(backups.back().path)) {
        backups.pop_back();
    }
    return shortfall(profile, bytes) <= 0;
}

} // namespace satchel
