#include "sync/support/sqlite_connection.h"

#include "sync/support/durable_files.h"

#include <QDeadlineTimer>
#include <QSqlDriver>
#include <QSqlQuery>
#include <QThread>

namespace satchel {
namespace {

constexpr const char* exclusiveMark = "locksOthersOut";

bool lacksSharedIndex(const QSqlError& error) {
    // SQLITE_IOERR_SHMOPEN, SQLITE_IOERR_SHMSIZE and SQLITE_IOERR_SHMMAP.
    const int code = error.nativeErrorCode().toInt();
    return code == 4618 || code == 4874 || code == 5386;
}

QSqlError connectOnce(QSqlDatabase& connection, bool isExclusive) {
    connection.close();
    connection.driver()->setProperty(exclusiveMark, isExclusive);
    // Two that each waited for the exclusive lock would hold each other up.
    connection.setConnectOptions(
        u"QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1"_s.arg(isExclusive ? 0 : sqliteBusyTimeout.count()));
    if (!connection.open()) {
        return connection.lastError();
    }
    // SQLite gives the log and its index the permissions of the database, but only when it creates them.
    for (const QLatin1StringView suffix : {""_L1, "-wal"_L1, "-shm"_L1}) {
        restrictToOwner(connection.databaseName() + suffix);
    }
    QSqlQuery query(connection);
    // On macOS a plain fsync leaves the data in the drive's cache.
    for (const QString& pragma :
         {isExclusive ? u"locking_mode = EXCLUSIVE"_s : u"locking_mode = NORMAL"_s, u"user_version"_s,
          u"synchronous = FULL"_s, u"fullfsync = ON"_s, u"foreign_keys = ON"_s}) {
        if (!query.exec("PRAGMA "_L1 + pragma)) {
            return query.lastError();
        }
    }
    return {};
}

} // namespace

SqliteCode primaryCode(const QSqlError& error) {
    return static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xff);
}

QSqlError sqliteError(SqliteCode code) {
    return QSqlError({}, {}, QSqlError::StatementError, QString::number(static_cast<int>(code)));
}

QSqlError connectToSqlite(QSqlDatabase connection, const QString& path, IfDiskFull ifFull) {
    // URIs are for copies in memory. A relative path must not be taken for one.
    connection.setDatabaseName(path.startsWith("file:"_L1) ? "./"_L1 + path : path);
    for (const QDeadlineTimer deadline(sqliteBusyTimeout);; QThread::msleep(5)) {
        QSqlError error = connectOnce(connection, false);
        if (ifFull == IfDiskFull::LockOthersOut && lacksSharedIndex(error)) {
            error = connectOnce(connection, true);
        }
        if (error.isValid()) {
            connection.close();
        }
        if (primaryCode(error) != SqliteCode::Busy || deadline.hasExpired()) {
            return error;
        }
    }
}

QString bindableText(const QString& text) {
    return text.startsWith(QChar::ByteOrderMark) || text.startsWith(QChar::ByteOrderSwapped)
               ? QChar(QChar::ByteOrderMark) + text
               : text;
}

void closeIfExclusive(QSqlDatabase connection) {
    if (connection.driver()->property(exclusiveMark).toBool()) {
        connection.close();
    }
}

} // namespace satchel
