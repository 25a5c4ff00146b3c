#pragma once

#include "sync/support/environment.h"

#include <QSqlDatabase>
#include <QSqlError>

namespace satchel {

inline constexpr Duration sqliteBusyTimeout = 10s;

enum class SqliteCode {
    Permission = 3,
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26,
};

SqliteCode primaryCode(const QSqlError& error);
QSqlError sqliteError(SqliteCode code);

// Connections share an index of the log, in a file that a full disk has no room for. SQLite can keep it in
// memory instead, but only for a connection that locks all others out.
enum class IfDiskFull { Fail, LockOthersOut };

// Opens the file for its owner alone, with durable commits. The error is invalid if it worked.
[[nodiscard]] QSqlError connectToSqlite(QSqlDatabase connection, const QString& path, IfDiskFull ifFull);
// SQLite takes a U+FEFF or U+FFFE at the start of bound text for a byte order mark, unless one stands before
// it.
QString bindableText(const QString& text);
// Closes a connection that locks others out, and leaves any other open.
void closeIfExclusive(QSqlDatabase connection);

} // namespace satchel
