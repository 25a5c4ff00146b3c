#include "app/backup/table_parts.h"

#include "sync/store/compression.h"
#include "sync/store/store_file.h"
#include "sync/support/sqlite_rows.h"

#include <QDir>

namespace satchel {

QJsonArray toJson(const std::vector<TablePart>& parts) {
    QJsonArray json;
    for (const auto& [table, file] : parts) {
        json.append(QJsonArray{table, file.text});
    }
    return json;
}

std::vector<TablePart> tablePartsIn(const QJsonArray& json) {
    std::vector<TablePart> parts;
    for (const QJsonValue part : json) {
        parts.push_back({part[0].toString(), {part[1].toString()}});
    }
    return parts;
}

Status dumpParts(const QString& database, int schemaVersion,
                 const std::function<Status(const QString& table, const QByteArray& bytes)>& take) {
    const auto tables = primaryTables(schemaVersion);
    const auto compress = [&take](const QString& table, const QByteArray& rows) {
        return take(table, compressed(rows));
    };
    return tables ? dumpRows(database, *tables, compress) : tables.error();
}

Status loadParts(const QString& database, int schemaVersion, const std::vector<TablePart>& parts,
                 const std::function<Result<QByteArray>(const BlobId&)>& read, const QString& backup) {
    // The tables are made as they were then, and migrated when the store opens.
    Schema schema = storeSchema();
    if (schemaVersion < 1 || schemaVersion > std::ssize(schema.migrations)) {
        return newerBackup(backup);
    }
    schema.migrations.resize(schemaVersion);
    if (const auto blank = SqliteDatabase::open(database, schema); !blank) {
        return blank.error();
    }
    const Status loaded = loadRows(database, [&](const TakeRows& take) -> Status {
        for (const auto& [table, file] : parts) {
            const auto bytes = read(file);
            if (const Status taken = bytes ? take(table, decompressed(*bytes)) : bytes.error(); !taken) {
                return taken.error();
            }
        }
        return Done{};
    });
    const auto opened = loaded ? SqliteDatabase::open(database, schema) : loaded.error();
    return opened ? (*opened)->write(
                        [](Transaction& sql) { sql.run("UPDATE profile SET projection_version = NULL"); })
                  : opened.error();
}

Error damagedBackup(const QString& file) {
    return {Cause::Damaged,
            Message::tr("The backup file %1 is damaged or missing.").arg(QDir::toNativeSeparators(file))};
}

Error newerBackup(const QString& file) {
    return {Cause::NewerVersion,
            Message::tr("The backup %1 was made by a newer version of Satchel. Update Satchel to use it.")
                .arg(QDir::toNativeSeparators(file))};
}

} // namespace satchel
