#pragma once

#include "sync/protocol/ids.h"
#include "sync/support/result.h"

#include <QJsonArray>

#include <functional>

namespace satchel {

// Some rows of one of the database's tables, compressed, in a file that is named by its hash. A change to a
// few rows leaves the other parts as they were, so backups can share them.
struct TablePart {
    QString table;
    BlobId file;
};

QJsonArray toJson(const std::vector<TablePart>& parts);
std::vector<TablePart> tablePartsIn(const QJsonArray& json);

// Hands over the parts of all tables but the derived ones, as they are at one moment.
Status dumpParts(const QString& database, int schemaVersion,
                 const std::function<Status(const QString& table, const QByteArray& bytes)>& take);
// Makes a database of them, which has no derived tables. `backup` is named if it is of a later version.
Status loadParts(const QString& database, int schemaVersion, const std::vector<TablePart>& parts,
                 const std::function<Result<QByteArray>(const BlobId&)>& read, const QString& backup);

Error damagedBackup(const QString& file);
Error newerBackup(const QString& file);

} // namespace satchel
