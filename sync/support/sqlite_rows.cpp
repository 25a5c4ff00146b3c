#include "sync/support/sqlite_rows.h"

#include "sync/support/durable_files.h"
#include "sync/support/sqlite_connection.h"

#include <QCborArray>
#include <QScopeGuard>
#include <QSqlDriver>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace satchel {
namespace {

constexpr size_t usualRunBytes = 1 << 16;
// Where rows are short, changes are spread over all of a table.
constexpr size_t usualRunRows = 128;
constexpr qsizetype longRunBytes = 1 << 20;

Status withConnection(const std::function<Status(const QSqlDatabase&)>& use) {
    const QString name = QUuid::createUuid().toString();
    const auto remove = qScopeGuard([&name] { QSqlDatabase::removeDatabase(name); });
    return use(QSqlDatabase::addDatabase(u"QSQLITE"_s, name));
}

QString quoted(const QSqlQuery& query, const QString& table) {
    return query.driver()->escapeIdentifier(table, QSqlDriver::TableName);
}

QByteArray encodedRow(const QSqlQuery& query, int columns) {
    QCborArray row;
    for (int column = 0; column < columns; ++column) {
        row.append(query.isNull(column) ? QCborValue(nullptr) : QCborValue::fromVariant(query.value(column)));
    }
    return row.toCborValue().toCbor();
}

QVariant bindable(const QCborValue& value) {
    // QtSql would bind an empty string as NULL.
    if (value.isByteArray() && value.toByteArray().isEmpty()) {
        return QByteArray("");
    }
    if (value.isString()) {
        return value.toString().isEmpty() ? u""_s : bindableText(value.toString());
    }
    return value.isNull() ? QVariant() : value.toVariant();
}

Status dumpTable(QSqlQuery& query, const QString& path, const QString& table, const TakeRows& take) {
    if (!query.exec(u"SELECT * FROM %1 NOT INDEXED"_s.arg(quoted(query, table)))) {
        return cannotRead(path, query.lastError().databaseText());
    }
    QByteArray run;
    // The two bytes open and close a CBOR array of any length.
    const auto endRun = [&] { return take(table, '\x9f' + std::exchange(run, {}) + '\xff'); };
    for (const int columns = query.record().count(); query.next();) {
        const QByteArray row = encodedRow(query, columns);
        run += row;
        if (qHash(row) % usualRunBytes <
                std::max(static_cast<size_t>(row.size()), usualRunBytes / usualRunRows) ||
            run.size() > longRunBytes) {
            if (const Status taken = endRun(); !taken) {
                return taken.error();
            }
        }
    }
    if (query.lastError().isValid()) {
        return cannotRead(path, query.lastError().databaseText());
    }
    return run.isEmpty() ? Done{} : endRun();
}

bool insertRows(QSqlQuery& query, const QString& table, const QCborArray& rows) {
    const QStringList marks(rows.first().toArray().size(), u"?"_s);
    // SQLite has filled its table of counters meanwhile, so rows for it come last and replace those.
    if ((table == "sqlite_sequence"_L1 &&
         !std::ranges::all_of(rows,
                              [&](const QCborValue& row) {
                                  query.prepare(u"DELETE FROM sqlite_sequence WHERE name = ?"_s);
                                  query.bindValue(0, row[0].toString());
                                  return query.exec();
                              })) ||
        !query.prepare(u"INSERT INTO %1 VALUES (%2)"_s.arg(quoted(query, table), marks.join(u',')))) {
        return false;
    }
    for (const QCborValue row : rows) {
        for (int column = 0; column < marks.size(); ++column) {
            query.bindValue(column, bindable(row[column]));
        }
        if (!query.exec()) {
            return false;
        }
    }
    return true;
}

} // namespace

Result<QByteArrayList> valuesInFile(const QString& path, const QString& query, const QByteArrayList& values) {
    QByteArrayList found;
    const auto failure = [&path](const QSqlError& error) {
        const bool isDamaged =
            primaryCode(error) == SqliteCode::Corrupt || primaryCode(error) == SqliteCode::NotADatabase;
        return Error{isDamaged ? Cause::Damaged : Cause::Storage,
                     cannotRead(path, error.databaseText()).message};
    };
    const Status read = withConnection([&](const QSqlDatabase& connection) -> Status {
        if (const QSqlError error = connectToSqlite(connection, path, IfDiskFull::LockOthersOut);
            error.isValid()) {
            return failure(error);
        }
        QSqlQuery rows(connection);
        if (!rows.prepare(query)) {
            return failure(rows.lastError());
        }
        for (const QByteArray& value : values) {
            rows.bindValue(0, value);
            if (!rows.exec()) {
                return failure(rows.lastError());
            }
            if (rows.next()) {
                found += value;
            }
        }
        return Done{};
    });
    return read ? Result<QByteArrayList>(found) : read.error();
}

Result<int> versionOfFile(const QString& path) {
    int version = 0;
    const Status read = withConnection([&](const QSqlDatabase& connection) -> Status {
        if (const QSqlError error = connectToSqlite(connection, path, IfDiskFull::LockOthersOut);
            error.isValid()) {
            return cannotRead(path, error.databaseText());
        }
        QSqlQuery query(connection);
        if (!query.exec(u"PRAGMA user_version"_s) || !query.next()) {
            return cannotRead(path, query.lastError().databaseText());
        }
        version = query.value(0).toInt();
        return Done{};
    });
    return read ? Result<int>(version) : read.error();
}

Status connectToCopyInMemory(QSqlDatabase copy, const QString& path) {
    // Two connections that open this name have the same database, until the last one closes.
    const QString name =
        u"file:%1?mode=memory&cache=shared"_s.arg(QUuid::createUuid().toString(QUuid::Id128));
    copy.setDatabaseName(name);
    copy.setConnectOptions(u"QSQLITE_OPEN_URI"_s);
    if (!copy.open() || !QSqlQuery(copy).exec(u"PRAGMA temp_store = MEMORY"_s) ||
        !QSqlQuery(copy).exec(u"PRAGMA foreign_keys = ON"_s)) {
        return cannotRead(path, copy.lastError().databaseText());
    }
    return withConnection([&](const QSqlDatabase& source) -> Status {
        if (const QSqlError error = connectToSqlite(source, path, IfDiskFull::LockOthersOut);
            error.isValid()) {
            return cannotRead(path, error.databaseText());
        }
        QSqlQuery query(source);
        query.prepare(u"VACUUM INTO ?"_s);
        query.bindValue(0, name);
        return query.exec() ? Status(Done{}) : cannotRead(path, query.lastError().databaseText());
    });
}

Status dumpRows(const QString& path, const QStringList& tables, const TakeRows& take) {
    return withConnection([&](const QSqlDatabase& connection) -> Status {
        if (const QSqlError error = connectToSqlite(connection, path, IfDiskFull::LockOthersOut);
            error.isValid()) {
            return cannotRead(path, error.databaseText());
        }
        QSqlQuery query(connection);
        query.setForwardOnly(true);
        if (!query.exec(u"BEGIN"_s)) {
            return cannotRead(path, query.lastError().databaseText());
        }
        for (const QString& table : tables) {
            if (const Status dumped = dumpTable(query, path, table, take); !dumped) {
                return dumped.error();
            }
        }
        return Done{};
    });
}

Status loadRows(const QString& path, const std::function<Status(const TakeRows&)>& supply) {
    return withConnection([&](const QSqlDatabase& connection) -> Status {
        if (const QSqlError error = connectToSqlite(connection, path, IfDiskFull::Fail); error.isValid()) {
            return cannotWrite(path, error.databaseText());
        }
        QSqlQuery query(connection);
        const auto outcome = [&](bool worked) {
            return worked ? Status(Done{}) : cannotWrite(path, query.lastError().databaseText());
        };
        const auto empty = [&](const QString& table) {
            return query.exec("DELETE FROM "_L1 + quoted(query, table));
        };
        // The tables come in any order.
        if (!query.exec(u"PRAGMA foreign_keys = OFF"_s) || !query.exec(u"BEGIN IMMEDIATE"_s) ||
            !std::ranges::all_of(connection.tables(), empty)) {
            return outcome(false);
        }
        const Status supplied = supply([&](const QString& table, const QByteArray& rows) {
            return outcome(insertRows(query, table, QCborValue::fromCbor(rows).toArray()));
        });
        return supplied ? outcome(query.exec(u"COMMIT"_s)) : supplied;
    });
}

} // namespace satchel
