#pragma once

#include "sync/support/result.h"

#include <QSqlDatabase>
#include <QStringList>

#include <functional>

// Copies the rows of a SQLite file's tables out and in, on a connection of its own.
namespace satchel {

// A run of rows: a CBOR array that has an array of values for each.
using TakeRows = std::function<Status(const QString& table, const QByteArray& rows)>;

// Reads the tables as they are at one moment, and holds up no writer. The rows decide where a run ends, so a
// change to one row leaves the other runs as they were.
Status dumpRows(const QString& path, const QStringList& tables, const TakeRows& take);

// Empties every table, and inserts in one transaction the runs that `supply` hands over.
Status loadRows(const QString& path, const std::function<Status(const TakeRows&)>& supply);

// Those of the values that the query, with one as its argument, has a row for. The file is not migrated.
Result<QByteArrayList> valuesInFile(const QString& path, const QString& query, const QByteArrayList& values);
// The file's user_version.
Result<int> versionOfFile(const QString& path);
// Opens the connection on a copy of the file, which takes no room on any disk and ends with the connection.
Status connectToCopyInMemory(QSqlDatabase copy, const QString& path);

} // namespace satchel
