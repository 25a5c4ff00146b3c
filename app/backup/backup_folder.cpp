#include "app/backup/backup_folder.h"

#include "sync/store/blob_files.h"
#include "sync/support/json.h"
#include "sync/support/sqlite_database.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace satchel {
namespace {

constexpr QLatin1StringView innerName = "satchel-backup"_L1;
constexpr int format = 1;

QString digestOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(16));
}

QJsonObject jsonOf(const Snapshot& snapshot) {
    QJsonArray files;
    for (const auto& [file, stamp] : snapshot.files) {
        files.append(QJsonArray{file.text, stamp});
    }
    return {{u"format"_s, format},
            {u"time"_s, toMilliseconds(snapshot.time)},
            {u"device"_s, snapshot.device},
            {u"deviceId"_s, snapshot.deviceId.text()},
            {u"profile"_s, snapshot.profile},
            {u"notes"_s, snapshot.notes},
            {u"series"_s, snapshot.series},
            {u"libraryState"_s, snapshot.libraryState},
            {u"verified"_s, toMilliseconds(snapshot.verified)},
            {u"schemaVersion"_s, snapshot.schemaVersion},
            {u"parts"_s, toJson(snapshot.parts)},
            {u"files"_s, files}};
}

Snapshot fromJson(const QJsonObject& json) {
    Snapshot snapshot{.time = fromMilliseconds(json["time"_L1].toInteger()),
                      .device = json["device"_L1].toString(),
                      .deviceId = DeviceId::parse(json["deviceId"_L1].toString()).value_or(DeviceId()),
                      .profile = json["profile"_L1].toString(),
                      .notes = json["notes"_L1].toInt(),
                      .series = json["series"_L1].toString(),
                      .libraryState = json["libraryState"_L1].toString(),
                      .verified = fromMilliseconds(json["verified"_L1].toInteger()),
                      .schemaVersion = json["schemaVersion"_L1].toInt(),
                      .parts = tablePartsIn(json["parts"_L1].toArray())};
    for (const QJsonArray files = json["files"_L1].toArray(); const QJsonValue file : files) {
        snapshot.files.emplace_hint(snapshot.files.end(), BlobId{file[0].toString()}, file[1].toString());
    }
    return snapshot;
}

} // namespace

BackupFolder::BackupFolder(const QString& chosen) : path_(QDir::cleanPath(QDir(chosen).absolutePath())) {
    if (!exists()) {
        path_ = QDir(path_).filePath(innerName);
    }
}

BackupFolder BackupFolder::holding(const Backup& snapshot) {
    return BackupFolder(QFileInfo(snapshot.path).path() + "/.."_L1);
}

bool BackupFolder::exists() const {
    const QDir folder(path_);
    return QFileInfo(folder.filePath(u"snapshots"_s)).isDir() &&
           (folder.dirName() == innerName || folder.exists(u"satchel.lock"_s));
}

Status BackupFolder::create() const {
    const Status made = makePrivateFolder(path_);
    return made ? makePrivateFolder(path_ + "/snapshots"_L1) : made;
}

QString BackupFolder::pathOf(const BlobId& file) const {
    // FAT32 holds only about 10,000 such names in a folder.
    return u"%1/files/%2/%3"_s.arg(path_, file.text.left(1), file.text);
}

QString BackupFolder::stampOf(const BlobId& file) const {
    const QFileInfo found(pathOf(file));
    const auto stamp = [&found](QFile::FileTime which) {
        return QString::number(found.fileTime(which).toMSecsSinceEpoch());
    };
    return found.isFile()
               ? u"%1 %2 %3"_s.arg(QString::number(found.size()), stamp(QFile::FileModificationTime),
                                   stamp(QFile::FileMetadataChangeTime))
               : QString();
}

std::vector<Backup> BackupFolder::list() const {
    static const QRegularExpression name(uR"(\A(\d{1,9})-(\d{4}-\d\d-\d\d)-[0-9a-f]{16}\.json\z)"_s);
    std::vector<Backup> backups;
    for (const auto files = QDir(path_ + "/snapshots"_L1).entryInfoList(QDir::Files);
         const QFileInfo& file : files) {
        if (const auto match = name.match(file.fileName()); match.hasMatch()) {
            backups.push_back({.path = file.filePath(),
                               .day = QDate::fromString(match.captured(2), Qt::ISODate),
                               .number = match.captured(1).toInt(),
                               .kind = Backup::Kind::Snapshot,
                               .time = fromMilliseconds(file.lastModified().toMSecsSinceEpoch())});
        }
    }
    std::ranges::stable_sort(backups, std::greater(), &Backup::number);
    return backups;
}

Result<Snapshot> BackupFolder::read(const Backup& snapshot) {
    QFile file(snapshot.path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Error{Cause::Damaged, cannotRead(snapshot.path, file.errorString()).message};
    }
    const QByteArray bytes = file.readAll();
    const auto json = parseObject(bytes);
    if (!json || !snapshot.path.endsWith(digestOf(bytes) + ".json"_L1)) {
        return damagedBackup(snapshot.path);
    }
    if ((*json)["format"_L1].toInt() != format) {
        return newerBackup(snapshot.path);
    }
    return fromJson(*json);
}

Result<Backup> BackupFolder::add(const Snapshot& snapshot) const {
    const std::vector<Backup> earlier = list();
    const int number = earlier.empty() ? 1 : earlier.front().number + 1;
    const QDate day = toLocalTime(snapshot.time).date();
    const QByteArray bytes = serialize(jsonOf(snapshot));
    const QString file = u"%1/snapshots/%2-%3-%4.json"_s.arg(path_, QString::number(number),
                                                             day.toString(Qt::ISODate), digestOf(bytes));
    const Backup added{file,
                       day,
                       number,
                       Backup::Kind::Snapshot,
                       snapshot.time,
                       snapshot.notes,
                       snapshot.device,
                       snapshot.deviceId,
                       snapshot.profile};
    const Status saved = saveFile(file, bytes, Readers::Owner);
    if (const auto readBack = saved ? read(added) : saved.error(); !readBack) {
        QFile::remove(file);
        return Error{Cause::Storage, readBack.error().message};
    }
    return added;
}

Status BackupFolder::sweep(const std::set<BlobId>& needed, const std::set<BlobId>& released) const {
    // A newer file may belong to a backup that another computer is making, or that is to be resumed.
    const QDateTime longAgo = QDateTime::currentDateTime().addDays(-7);
    for (QDirIterator files(path_ + "/files"_L1, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const BlobId id{file.fileName()};
        const bool isOurs = BlobFiles::isId(id.text) || id.text.startsWith(".satchel-"_L1);
        if (isOurs && !needed.contains(id) && (released.contains(id) || file.lastModified() < longAgo)) {
            if (const Status removed = removeFile(file.filePath()); !removed) {
                return removed.error();
            }
        }
    }
    return Done{};
}

std::vector<Backup> obsoleteSnapshots(const std::vector<Backup>& series) {
    constexpr size_t latest = 10;
    std::set<QDate> days;
    std::set<QDate> weeks;
    std::set<QDate> months;
    const auto isLastOf = [](std::set<QDate>& periods, size_t kept, QDate start) {
        return periods.size() < kept && periods.insert(start).second;
    };
    std::vector<Backup> obsolete;
    for (size_t age = 0; age < series.size(); ++age) {
        const QDate day = series[age].day;
        const bool isDaily = isLastOf(days, 7, day);
        const bool isWeekly = isLastOf(weeks, 5, day.addDays(1 - day.dayOfWeek()));
        const bool isMonthly = isLastOf(months, 12, day.addDays(1 - day.day()));
        if (age >= latest && !isDaily && !isWeekly && !isMonthly) {
            obsolete.push_back(series[age]);
        }
    }
    return obsolete;
}

} // namespace satchel
