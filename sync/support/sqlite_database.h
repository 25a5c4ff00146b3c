#pragma once

#include "sync/support/database.h"

namespace satchel {

enum class Deletion { MayLeaveTraces, Overwrites };

struct Schema {
    // SQLite's application_id, which tells this kind of database from any other.
    qint32 application;
    Migrations migrations;
    Deletion deletion = Deletion::MayLeaveTraces;
};

// A SQLite file in WAL mode.
class SqliteDatabase final : public Database {
public:
    // Creates or migrates the file. One that is damaged, foreign or newer is refused untouched.
    // Before a migration, the file is copied to PATH.before-vN.
    static Result<std::unique_ptr<SqliteDatabase>> open(const QString& path, const Schema& schema);

    Dialect dialect() const override { return Dialect::Sqlite; }
    Status emptyLog() override;

    const QString& path() const { return path_; }
    // Reads every page.
    Status checkIntegrity();
    // Writes the file anew and empties its log, so that neither holds a trace of what was deleted.
    // Overwriting on deletion is not enough: SQLite leaves copies behind when it moves rows between pages.
    Status removeTraces();
    // A consistent copy, which appears under this name only once it is whole. It holds up no writer.
    Status copyTo(const QString& path);

private:
    friend class BulkWork;

    SqliteDatabase(QString path, int version) : path_(std::move(path)), version_(version) {}

    void begin(Access access, Transaction& sql) override;
    void commit(Access /*access*/, Transaction& sql) override { sql.run("COMMIT"); }
    void define(Sql sql) override { execute(QString::fromUtf8(sql.text)); }
    Error explain(const QSqlError& error) override;

    void prepareFile(const Schema& schema);
    int checkedVersion(Transaction& sql, qint32 application);
    Error damaged();
    Error newer() const;

    QString path_;
    int version_;
    bool damaged_ = false;
};

// While it lives, the connection keeps more pages in memory and in its log. Rows with random keys then
// share their reads and writes.
class BulkWork {
public:
    explicit BulkWork(SqliteDatabase& database);
    ~BulkWork();
    Q_DISABLE_COPY_MOVE(BulkWork)

private:
    void advise(const QStringList& pragmas);

    SqliteDatabase& database_;
};

// Creates a folder that only its owner can enter, unless it exists.
Status makePrivateFolder(const QString& path);

} // namespace satchel
