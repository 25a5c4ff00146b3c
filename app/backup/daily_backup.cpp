#include "app/backup/daily_backup.h"

#include "sync/crypto/library_key.h"
#include "sync/store/compression.h"
#include "sync/support/durable_files.h"
#include "sync/support/json.h"
#include "sync/support/output_file.h"
#include "sync/support/sqlite_database.h"
#include "sync/support/sqlite_rows.h"

#include <QCborArray>
#include <QDir>

namespace satchel {
namespace {

QString partsFolderOf(const Profile& profile) {
    return profile.backups() + "/parts"_L1;
}

Result<QByteArray> readBackupFile(const QString& path) {
    // Neither a list nor a part is ever this large.
    constexpr qint64 mostBytes = qint64{1} << 30;
    QFile file(path);
    if (!file.exists() || file.size() > mostBytes) {
        return damagedBackup(path);
    }
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return file.error() == QFile::NoError ? Result<QByteArray>(bytes) : cannotRead(path, file.errorString());
}

} // namespace

QStringList DailyBackup::allIn(const Profile& profile) {
    QStringList paths;
    for (const auto folders = QDir(profile.folder())
                                  .entryInfoList({u"backups"_s, u"replaced-*"_s, u"damaged-*"_s}, QDir::Dirs);
         const QFileInfo& folder : folders) {
        for (const auto lists = QDir(folder.filePath()).entryInfoList({u"daily-*.json"_s}, QDir::Files);
             const QFileInfo& list : lists) {
            paths += list.filePath();
        }
    }
    return paths;
}

DailyBackup::DailyBackup(QString path) : path_(std::move(path)) {
    // A copy of backups/ may have any name.
    const QString folder = QFileInfo(path_).absolutePath();
    const QString name = QFileInfo(folder).fileName();
    const bool isSetAside = (name.startsWith("replaced-"_L1) || name.startsWith("damaged-"_L1)) &&
                            !QFileInfo::exists(folder + "/parts"_L1);
    parts_ = isSetAside ? partsFolderOf(Profile(QFileInfo(folder).path())) : folder + "/parts"_L1;
}

bool DailyBackup::hasPart(const BlobId& file, const QByteArray& bytes) const {
    const auto stored = readBackupFile(pathOf(file));
    return stored && *stored == bytes;
}

Status DailyBackup::write(const QString& database, const QDateTime& time) const {
    const Status made = makePrivateFolder(parts_);
    const auto version = made ? versionOfFile(database) : made.error();
    std::vector<TablePart> parts;
    OutputBatch batch;
    const auto add = [&](const QString& table, const QByteArray& bytes) -> Status {
        parts.push_back({table, {contentHash(bytes)}});
        if (hasPart(parts.back().file, bytes)) {
            return Done{};
        }
        auto file = std::make_unique<OutputFile>(pathOf(parts.back().file), Readers::Owner);
        const Status written = file->write(bytes);
        return written ? batch.add(std::move(file)) : written;
    };
    const Status dumped = version ? dumpParts(database, *version, add) : version.error();
    if (const Status committed = dumped ? batch.commit() : dumped; !committed) {
        return committed.error();
    }
    QJsonObject json{{u"schemaVersion"_s, *version}, {u"parts"_s, toJson(parts)}};
    json["hash"_L1] = contentHash(serialize(json));
    OutputFile list(path_, Readers::Owner);
    list.setModified(time);
    const Status written = list.write(serialize(json));
    return written ? list.commit() : written;
}

Result<qint64> DailyBackup::bytesToWrite(const QString& database) const {
    constexpr qint64 blockBytes = 4096;
    qint64 missing = blockBytes;
    const auto count = [&](const QString& /*table*/, const QByteArray& bytes) -> Status {
        missing += hasPart({contentHash(bytes)}, bytes) ? 0 : bytes.size() + blockBytes;
        return Done{};
    };
    const auto version = versionOfFile(database);
    const Status counted = version ? dumpParts(database, *version, count) : version.error();
    return counted ? Result<qint64>(missing) : counted.error();
}

Result<DailyBackup::List> DailyBackup::readList() const {
    const auto bytes = readBackupFile(path_);
    if (!bytes) {
        return bytes.error();
    }
    QJsonObject json = parseObject(*bytes).value_or(QJsonObject());
    if (const QJsonValue hash = json.take("hash"_L1); hash != contentHash(serialize(json))) {
        return damagedBackup(path_);
    }
    return List{json["schemaVersion"_L1].toInt(), tablePartsIn(json["parts"_L1].toArray())};
}

Result<QByteArray> DailyBackup::readPart(const BlobId& file) const {
    auto bytes = readBackupFile(pathOf(file));
    return !bytes || contentHash(*bytes) == file.text ? bytes : damagedBackup(pathOf(file));
}

Status DailyBackup::load(const QString& database) const {
    const auto list = readList();
    return list ? loadParts(database, list->schemaVersion, list->parts,
                            std::bind_front(&DailyBackup::readPart, this), path_)
                : list.error();
}

Result<std::vector<DocumentId>> DailyBackup::documentsAmong(const std::vector<DocumentId>& documents) const {
    const auto list = readList();
    if (!list) {
        return list.error();
    }
    const std::set wanted(documents.begin(), documents.end());
    std::vector<DocumentId> found;
    for (const auto& [table, file] : list->parts) {
        const auto bytes = table == "documents"_L1 ? readPart(file) : QByteArray();
        if (!bytes) {
            return bytes.error();
        }
        for (const QCborArray rows = QCborValue::fromCbor(decompressed(*bytes)).toArray();
             const QCborValue row : rows) {
            if (const auto id = DocumentId::fromBytes(row[0].toByteArray()); wanted.contains(id)) {
                found.push_back(id);
            }
        }
    }
    return found;
}

Result<QFileInfoList> DailyBackup::partsBeyond(const Profile& profile, const QStringList& backups) {
    std::set<QString> needed;
    for (const QString& path : backups) {
        // Nothing can be restored from a list that is damaged.
        if (const auto list = DailyBackup(path).readList(); list) {
            std::ranges::transform(list->parts, std::inserter(needed, needed.end()),
                                   [](const TablePart& part) { return part.file.text; });
        } else if (list.error().cause != Cause::Damaged) {
            return list.error();
        }
    }
    QFileInfoList files =
        QDir(partsFolderOf(profile)).entryInfoList(QDir::Files | QDir::Hidden, QDir::Unsorted);
    files.removeIf([&needed](const QFileInfo& file) { return needed.contains(file.fileName()); });
    return files;
}

Status DailyBackup::removeUnusedParts(const Profile& profile) {
    const auto unused = partsBeyond(profile, allIn(profile));
    if (!unused) {
        return unused.error();
    }
    // A process that was killed may have left the draft of a list, or Satchel 0.1.0 that of a copy.
    for (const auto files =
             *unused + QDir(profile.backups())
                           .entryInfoList({u".satchel-*"_s, u"daily-*.db.*"_s}, QDir::Files | QDir::Hidden);
         const QFileInfo& file : files) {
        if (const Status removed = removeFile(file.filePath()); !removed) {
            return removed.error();
        }
    }
    return Done{};
}

} // namespace satchel
