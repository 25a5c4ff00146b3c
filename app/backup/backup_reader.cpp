#include "app/backup/backup_reader.h"

#include "app/backup/backup_plan.h"
#include "app/backup/daily_backup.h"
#include "app/backup/whole_backups.h"
#include "app/service/open_store.h"
#include "sync/store/store_file.h"

#include <QDir>
#include <QSet>

namespace satchel {
namespace {

std::vector<Backup> describedSnapshots(const BackupFolder& folder) {
    std::vector<Backup> backups = folder.list();
    for (Backup& backup : backups) {
        if (const auto snapshot = BackupFolder::read(backup)) {
            backup.time = snapshot->time;
            backup.notes = snapshot->notes;
            backup.device = snapshot->device;
            backup.deviceId = snapshot->deviceId;
            backup.profile = snapshot->profile;
        }
    }
    return backups;
}

QStringList usedFoldersOf(const Profile& profile) {
    const auto plan = BackupPlan::load(profile);
    return plan ? plan->usedFolders : QStringList();
}

Backup describedCopy(const QFileInfo& file) {
    return {.path = file.filePath(),
            .day = file.lastModified().date(),
            .time = fromMilliseconds(file.lastModified().toMSecsSinceEpoch())};
}

std::vector<Backup> copiesBeforeMigrations(const Profile& profile) {
    std::vector<Backup> copies;
    for (int version = 2; version <= std::ssize(storeSchema().migrations); ++version) {
        if (const QFileInfo copy(profile.database() + u".before-v%1"_s.arg(version)); copy.isFile()) {
            copies.push_back(describedCopy(copy));
        }
    }
    return copies;
}

Result<QByteArray> readPart(const BackupFolder& folder, const BlobId& file) {
    QByteArray bytes;
    const auto isSound = readChecked(folder.pathOf(file), file, [&bytes](const QByteArray& more) -> Status {
        bytes += more;
        return Done{};
    });
    return isSound && *isSound ? Result<QByteArray>(bytes) : damagedBackup(folder.pathOf(file));
}

Status loadSnapshot(const Backup& backup, const QString& path) {
    const auto snapshot = BackupFolder::read(backup);
    return snapshot ? loadParts(path, snapshot->schemaVersion, snapshot->parts,
                                std::bind_front(readPart, BackupFolder::holding(backup)), backup.path)
                    : snapshot.error();
}

Status copyDatabase(const Backup& backup, const QString& path) {
    // SQLite would take an emptied copy for a new database.
    if (!QFileInfo(backup.path).isReadable() || QFileInfo(backup.path).size() < 2) {
        return damagedBackup(backup.path);
    }
    const Status copied = copyFile(backup.path, path, Readers::Owner);
    const QString log = backup.path + "-wal"_L1;
    return copied && QFile::exists(log) ? copyFile(log, path + "-wal"_L1, Readers::Owner) : copied;
}

// Whether the backup's file was sound.
Result<bool> fetch(const QString& from, const BlobId& id, const BlobFiles& to, OutputBatch& batch) {
    if (const Status made = makePrivateFolder(to.folder()); !made) {
        return made.error();
    }
    auto copy = std::make_unique<OutputFile>(to.path(id), Readers::Owner);
    Status written = Done{};
    const auto isSound =
        readChecked(from, id, [&](const QByteArray& bytes) { return written = copy->write(bytes); });
    if (written && (!isSound || !*isSound)) {
        return false;
    }
    const Status added = written ? batch.add(std::move(copy)) : written;
    return added ? Result<bool>(true) : added.error();
}

// Whether any of these files was sound.
Result<bool> fetchAny(const QStringList& files, const BlobId& id, const BlobFiles& to, OutputBatch& batch) {
    for (const QString& file : files) {
        if (auto fetched = QFile::exists(file) ? fetch(file, id, to, batch) : false; !fetched || *fetched) {
            return fetched;
        }
    }
    return false;
}

} // namespace

std::vector<Backup> withoutOthers(std::vector<Backup> backups, const Profile& profile) {
    const auto plan = BackupPlan::load(profile);
    const std::optional<DeviceId> device = plan ? plan->device : std::nullopt;
    const QString here = QFileInfo(profile.folder()).canonicalFilePath();
    std::erase_if(backups, [&](const Backup& backup) {
        return backup.notes && (device ? backup.deviceId != *device : backup.profile != here);
    });
    // A copy of the profile has the same id. Unlike one that was moved, it is still in its place.
    if (std::ranges::count(backups, here, &Backup::profile) > 0) {
        std::erase_if(backups, [&here](const Backup& backup) {
            return backup.notes && backup.profile != here &&
                   QFile::exists(Profile(backup.profile).database());
        });
    }
    return backups;
}

std::vector<Backup> knownBackups(const Profile& profile) {
    std::vector<Backup> others = copiesBeforeMigrations(profile);
    QSet<QString> seen;
    for (const QString& used : usedFoldersOf(profile)) {
        const BackupFolder folder(used);
        if (const QString real = QFileInfo(folder.path()).canonicalFilePath(); !seen.contains(real)) {
            seen.insert(real);
            std::ranges::copy(describedSnapshots(folder), std::back_inserter(others));
        }
    }
    std::vector<Backup> backups = listBackups(profile);
    if (!others.empty()) {
        std::ranges::copy(withoutOthers(std::move(others), profile), std::back_inserter(backups));
        std::ranges::stable_sort(backups, std::greater(), &Backup::time);
    }
    return backups;
}

QStringList describeMissingFolders(const Profile& profile) {
    const auto plan = BackupPlan::load(profile);
    if (!plan) {
        return {plan.error().message};
    }
    QStringList notices;
    for (const QString& folder : plan->usedFolders) {
        if (!BackupFolder(folder).exists()) {
            notices +=
                Message::tr("The backup folder %1 is missing, and may hold a newer backup. Connect its "
                            "disk, and restore from that folder.")
                    .arg(QDir::toNativeSeparators(folder));
        }
    }
    return notices;
}

QString attachmentFolderOf(const Backup& backup) {
    if (backup.kind == Backup::Kind::Snapshot) {
        return BackupFolder::holding(backup).path();
    }
    // A copy lies in a folder of its profile, unless it was made before a migration.
    const QFileInfo copy(backup.path);
    const bool isBesideDatabase = copy.suffix().startsWith("before-v"_L1);
    const QString profile = isBesideDatabase ? copy.path() : QFileInfo(copy.canonicalPath()).path();
    return BlobFiles(Profile(profile).database()).folder();
}

Result<std::vector<Backup>> backupsIn(const QString& folder) {
    if (!QFileInfo(folder).isDir()) {
        return missingBackupFolder(folder);
    }
    std::vector<Backup> backups = describedSnapshots(BackupFolder(folder));
    if (backups.empty()) {
        backups = listDatabaseCopies(folder);
        if (const QFileInfo replaced(Profile(folder).database());
            replaced.exists() && replaced.dir().dirName().startsWith("replaced-"_L1)) {
            backups.insert(backups.begin(), describedCopy(replaced));
        }
    }
    if (backups.empty()) {
        return Error{Cause::NotFound,
                     Message::tr("There is no backup in %1.").arg(QDir::toNativeSeparators(folder))};
    }
    return backups;
}

Result<Store> unpackDatabase(const Backup& backup, const QString& path) {
    const Status made = backup.kind == Backup::Kind::Snapshot     ? loadSnapshot(backup, path)
                        : DailyBackup::isListOfParts(backup.path) ? DailyBackup(backup.path).load(path)
                                                                  : copyDatabase(backup, path);
    if (!made) {
        return made.error();
    }
    auto store = openStore(path);
    if (const Status sound = store ? store->checkIntegrity() : store.error(); !sound) {
        return sound.error().cause == Cause::Damaged ? damagedBackup(backup.path) : sound.error();
    }
    return store;
}

Result<int> unpackAttachments(const Backup& backup, Store& unpacked, const Profile& profile) {
    const bool isSnapshot = backup.kind == Backup::Kind::Snapshot;
    const auto snapshot = isSnapshot ? BackupFolder::read(backup) : Snapshot();
    const auto used = snapshot ? unpacked.read([](StoreTransaction& open) { return usedBlobs(open.sql); })
                               : snapshot.error();
    if (!used) {
        return used.error();
    }
    const QString own = attachmentFolderOf(backup);
    std::vector<BackupFolder> folders;
    for (const QString& folder : (isSnapshot ? QStringList{own} : QStringList()) + usedFoldersOf(profile)) {
        folders.emplace_back(folder);
    }
    OutputBatch batch;
    int lost = 0;
    for (const UsedBlob& each : *used) {
        const BlobId& id = each.blob.id;
        if (const auto isHere = readChecked(BlobFiles(profile.database()).path(id), id); isHere && *isHere) {
            continue;
        }
        QStringList files = isSnapshot ? QStringList() : QStringList{own + u'/' + id.text};
        for (const BackupFolder& folder : folders) {
            files += folder.pathOf(id);
        }
        const auto fetched = fetchAny(files, id, BlobFiles(unpacked.path()), batch);
        if (!fetched) {
            return fetched.error();
        }
        lost += !*fetched && (each.isInHead || snapshot->files.contains(id)) ? 1 : 0;
    }
    const Status committed = batch.commit();
    return committed ? Result<int>(lost) : committed.error();
}

} // namespace satchel
