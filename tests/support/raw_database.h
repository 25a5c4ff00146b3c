#pragma once

#include "sync/server/storage/postgres_database.h"
#include "tests/support/checks.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace satchel::test {

// Another program's hand on a SQLite file, or on a database at a postgresql:// URL.
class RawDatabase {
public:
    explicit RawDatabase(const QString& path) {
        if (path.startsWith("postgresql:"_L1)) {
            auto database = QSqlDatabase::addDatabase(u"QPSQL"_s, name_);
            must(server::connectToPostgres(database, path));
            return;
        }
        auto database = QSqlDatabase::addDatabase(u"QSQLITE"_s, name_);
        database.setDatabaseName(path);
        ensure(database.open(), u"cannot open "_s + path);
    }
    ~RawDatabase() { QSqlDatabase::removeDatabase(name_); }
    Q_DISABLE_COPY_MOVE(RawDatabase)

    // Returns the first column of the first row.
    QVariant run(const QString& statement) const {
        QSqlQuery query(QSqlDatabase::database(name_));
        const bool executed = query.exec(statement);
        ensure(executed, query.lastError().text());
        return query.next() ? query.value(0) : QVariant();
    }

    // Makes every save of a note fail inside SQLite, as it would on a full disk.
    void breakSaving() const {
        run(u"CREATE TRIGGER broken BEFORE INSERT ON outbox BEGIN SELECT RAISE(ABORT, 'no space left'); END"_s);
    }
    void mendSaving() const { run(u"DROP TRIGGER broken"_s); }

private:
    QString name_ = QUuid::createUuid().toString();
};

} // namespace satchel::test
