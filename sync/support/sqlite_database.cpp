#include "sync/support/sqlite_database.h"

#include "sync/support/output_file.h"
#include "sync/support/sqlite_connection.h"
#include "sync/support/sqlite_rows.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QScopeGuard>
#include <QSqlDriver>
#include <QSqlError>
#include <QTemporaryFile>
#include <QThread>

namespace satchel {
namespace {

Error unwritable(const QString& path) {
    return {Cause::Storage, Message::tr("Cannot write to %1. Check that the drive is connected and that you "
                                        "have permission to write there, or choose another folder.")
                                .arg(QDir::toNativeSeparators(path))};
}

// A file that a full disk keeps from being migrated is read from a migrated copy in memory. The connection to
// such a copy has this property, with the schema that the file is waiting for.
constexpr const char* awaitedSchema = "awaitedSchema";

bool isCopyInMemory(const QSqlDatabase& connection) {
    return connection.isValid() && connection.driver()->property(awaitedSchema).isValid();
}

// A reconnection would lose the setting for deletion, and the server has no use for reading alone.
IfDiskFull ifDiskFull(const Schema& schema) {
    return schema.deletion == Deletion::Overwrites ? IfDiskFull::Fail : IfDiskFull::LockOthersOut;
}

} // namespace

Result<std::unique_ptr<SqliteDatabase>> SqliteDatabase::open(const QString& path, const Schema& schema) {
    std::unique_ptr<SqliteDatabase> database(
        new SqliteDatabase(path, static_cast<int>(schema.migrations.size())));
    const auto prepare = [&]() -> Status {
        try {
            database->prepareFile(schema);
            return Done{};
        } catch (const Rollback& rollback) {
            return rollback.error;
        }
    };
    Status prepared = prepare();
    if (!prepared && prepared.error().cause == Cause::DiskFull && ifDiskFull(schema) != IfDiskFull::Fail) {
        const QSqlDatabase copy = database->addConnection(u"QSQLITE"_s);
        if (const auto found = versionOfFile(path);
            found && *found > 0 && connectToCopyInMemory(copy, path)) {
            copy.driver()->setProperty(awaitedSchema, QVariant::fromValue(schema));
            prepared = prepare();
        }
    }
    if (!prepared) {
        return prepared.error();
    }
    return database;
}

void SqliteDatabase::prepareFile(const Schema& schema) {
    // SQLite would take an emptied file for a new one, and delete the log that may hold the last edits.
    if (QFileInfo(path_ + "-wal"_L1).size() > 0 && QFileInfo(path_).size() == 0) {
        throw Rollback(damaged());
    }
    if (QFileInfo::exists(path_) && !QFileInfo(path_).isWritable()) {
        throw Rollback(unwritable(path_));
    }
    const bool isCopy = isCopyInMemory(connection());
    if (const QSqlError error =
            isCopy ? QSqlError() : connectToSqlite(addConnection(u"QSQLITE"_s), path_, ifDiskFull(schema));
        error.isValid()) {
        throw Rollback(explain(error));
    }
    const auto found = read([&](Transaction& sql) { return checkedVersion(sql, schema.application); });
    if (!found) {
        throw Rollback(found.error());
    }

    if (!connection().isOpen()) {
        if (*found != version_) {
            throw Rollback(explain(sqliteError(SqliteCode::Full)));
        }
        return;
    }
    if (*found != version_ && schema.deletion != Deletion::Overwrites) {
        // It lets free pages be given back. It takes effect in a new file, or with the VACUUM after a
        // migration.
        QSqlQuery(connection()).exec(u"PRAGMA auto_vacuum = INCREMENTAL"_s);
    }
    // The switch to WAL ignores the busy timeout, and two processes may be creating the file at once.
    QSqlQuery wal(connection());
    for (const QDeadlineTimer deadline(sqliteBusyTimeout); !wal.exec(u"PRAGMA journal_mode = WAL"_s);) {
        if (primaryCode(wal.lastError()) != SqliteCode::Busy || deadline.hasExpired()) {
            throw Rollback(explain(wal.lastError()));
        }
        QThread::msleep(5);
    }
    wal.finish();
    if (schema.deletion == Deletion::Overwrites) {
        execute(u"PRAGMA secure_delete = ON"_s);
    }
    // A large transaction keeps up to 32 MiB of pages until its end, and so writes each of them once.
    execute(u"PRAGMA cache_spill = 8192"_s);
    // Or the log would keep the size that it once needed.
    execute(u"PRAGMA journal_size_limit = 4500000"_s);
    if (*found == version_) {
        return;
    }
    if (const Status copied = *found > 0 && !isCopy ? copyTo(path_ + u".before-v%1"_s.arg(version_)) : Done{};
        !copied) {
        throw Rollback(copied.error());
    }
    const Status migrated = run(Access::Migrate, [&](Transaction& sql) {
        for (int version = checkedVersion(sql, schema.application); version < version_; ++version) {
            schema.migrations[version](sql);
        }
        execute(u"PRAGMA application_id = %1"_s.arg(schema.application));
        execute(u"PRAGMA user_version = %1"_s.arg(version_));
    });
    if (!migrated) {
        throw Rollback(migrated.error());
    }
    if (*found > 0 && !isCopy) {
        // Where there is no room for this, the pages that the migration has freed are used up in time.
        QSqlQuery(connection()).exec(u"VACUUM"_s);
    }
}

Status SqliteDatabase::emptyLog() {
    // Every writer waits meanwhile, and a backup may go on reading for minutes.
    const auto waitFor = [this](std::chrono::milliseconds limit) {
        return QSqlQuery(connection()).exec(u"PRAGMA busy_timeout = %1"_s.arg(limit.count()));
    };
    const auto restore = qScopeGuard([&] { waitFor(sqliteBusyTimeout); });
    QSqlQuery checkpoint(connection());
    if (!waitFor(500ms) || !checkpoint.exec(u"PRAGMA wal_checkpoint(TRUNCATE)"_s) || !checkpoint.next()) {
        return explain(checkpoint.lastError());
    }
    const bool wasBlocked = checkpoint.value(0).toBool();
    return wasBlocked ? explain(sqliteError(SqliteCode::Busy)) : Status(Done{});
}

Status SqliteDatabase::removeTraces() {
    if (!connection().isOpen()) {
        return explain(sqliteError(SqliteCode::Full));
    }
    try {
        withoutTransaction().run("VACUUM");
    } catch (const Rollback& rollback) {
        return rollback.error;
    }
    Status emptied = emptyLog();
    for (const QDeadlineTimer deadline(sqliteBusyTimeout); !emptied && !deadline.hasExpired();) {
        // Writers get their turn meanwhile.
        QThread::msleep(200);
        emptied = emptyLog();
    }
    return emptied;
}

Status SqliteDatabase::checkIntegrity() {
    return read([this](Transaction& sql) {
        if (sql.value<QString>("PRAGMA quick_check(1)") != "ok"_L1) {
            throw Rollback(damaged());
        }
    });
}

Status SqliteDatabase::copyTo(const QString& path) {
    if (!connection().isOpen()) {
        return explain(sqliteError(SqliteCode::Full));
    }
    QString partial;
    // It is closed again, since Windows renames no open file.
    if (QTemporaryFile file(path + ".XXXXXX"_L1); file.open()) {
        file.setAutoRemove(false);
        partial = file.fileName();
    } else {
        return unwritable(path);
    }
    const auto cleanUp = qScopeGuard([&] { QFile::remove(partial); });
    try {
        withoutTransaction().run("VACUUM INTO ?", partial);
    } catch (const Rollback& rollback) {
        // Only the copy is written to.
        Error error = rollback.error;
        if (error.cause != Cause::Damaged) {
            error.message.replace(QDir::toNativeSeparators(path_), QDir::toNativeSeparators(path));
        }
        return error;
    }
    // Whether SQLite flushes such a copy depends on its version.
    const Status flushed = writeInPlace(partial, QFileInfo(partial).size(), {}, Flush::ToDisk);
    return flushed ? renameDurably(partial, path) : flushed;
}

int SqliteDatabase::checkedVersion(Transaction& sql, qint32 application) {
    const int version = sql.value<int>("PRAGMA user_version").value_or(0);
    const bool isNew = version == 0 && sql.value<int>("SELECT count(*) FROM sqlite_master") == 0;
    if (!isNew && (version < 1 || sql.value<qint32>("PRAGMA application_id") != application)) {
        throw Rollback(
            {Cause::Storage, Message::tr("%1 is another program's database, and was left as it is. "
                                         "Choose another folder.")
                                 .arg(QDir::toNativeSeparators(path_))});
    }
    if (version > version_) {
        throw Rollback(newer());
    }
    return version;
}

void SqliteDatabase::begin(Access access, Transaction& sql) {
    const bool isReading = access <= Access::Read;
    if (damaged_ && !isReading) {
        throw Rollback(damaged());
    }
    // Nothing is ever written to a copy in memory: a write migrates the file first, or fails as that does.
    if (isCopyInMemory(connection()) && access != Access::Migrate) {
        if (access == Access::Write) {
            SqliteDatabase(path_, version_)
                .prepareFile(connection().driver()->property(awaitedSchema).value<Schema>());
        }
        // Another connection may have migrated it, too.
        if (const auto found = versionOfFile(path_);
            access == Access::Write || (found && *found == version_)) {
            addConnection(u"QSQLITE"_s);
        }
    }
    // On a full disk, each transaction has a connection of its own.
    if (!connection().isOpen()) {
        if (const QSqlError error =
                connectToSqlite(addConnection(u"QSQLITE"_s), path_, IfDiskFull::LockOthersOut);
            error.isValid()) {
            throw Rollback(explain(error));
        }
    }
    // A deferred transaction that reads and then writes fails at once if another has committed.
    sql.run(isReading ? Sql("BEGIN") : Sql("BEGIN IMMEDIATE"));
    if (access == Access::Write && sql.value<int>("PRAGMA user_version") != version_) {
        throw Rollback(newer());
    }
}

Error SqliteDatabase::damaged() {
    damaged_ = true;
    return {Cause::Damaged,
            Message::tr("The database %1 is damaged, and was left as it is. Restore it from a backup.")
                .arg(QDir::toNativeSeparators(path_))};
}

Error SqliteDatabase::newer() const {
    return {Cause::NewerVersion, Message::tr("The database %1 belongs to a newer version of Satchel, and was "
                                             "left as it is. Update Satchel to use it.")
                                     .arg(QDir::toNativeSeparators(path_))};
}

Error SqliteDatabase::explain(const QSqlError& error) {
    const QString file = QDir::toNativeSeparators(path_);
    switch (primaryCode(error)) {
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase:
        return damaged();
    case SqliteCode::Permission:
    case SqliteCode::ReadOnly:
    case SqliteCode::CannotOpen:
        return unwritable(path_);
    case SqliteCode::Full:
        return {Cause::DiskFull, Message::tr("The disk that holds %1 is full. Free some space.").arg(file)};
    case SqliteCode::InputOutput:
        return {Cause::Storage,
                Message::tr("The disk that holds %1 reported an error. Check that it is connected and has "
                            "free space.")
                    .arg(file)};
    case SqliteCode::Busy:
        return {Cause::Storage,
                Message::tr("Another program is keeping %1 locked. Close it, or try again.").arg(file)};
    }
    return {Cause::Storage, Message::tr("The database %1 failed: %2").arg(file, error.text())};
}

BulkWork::BulkWork(SqliteDatabase& database) : database_(database) {
    advise({u"cache_size = -49152"_s, u"wal_autocheckpoint = 32768"_s});
}

BulkWork::~BulkWork() {
    advise(
        {u"cache_size = -2000"_s, u"shrink_memory"_s, u"wal_autocheckpoint = 1000"_s, u"wal_checkpoint"_s});
}

// All of these change only the speed, so a failure does not matter.
void BulkWork::advise(const QStringList& pragmas) {
    for (const QString& pragma : database_.connection().isOpen() ? pragmas : QStringList()) {
        QSqlQuery(database_.connection()).exec("PRAGMA "_L1 + pragma);
    }
}

Status makePrivateFolder(const QString& path) {
    const QFileInfo folder(QDir::cleanPath(QDir(path).absolutePath()));
    constexpr auto privateFolder = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    const bool made =
        !folder.exists() && QDir().mkpath(folder.path()) && QDir().mkdir(folder.filePath(), privateFolder);
    if (made || QFileInfo(path).isDir()) {
        return Done{};
    }
    if (QFileInfo::exists(path)) {
        return Error{
            Cause::Storage,
            Message::tr("%1 is a file, not a folder. Choose a folder.").arg(QDir::toNativeSeparators(path))};
    }
    return unwritable(path);
}

} // namespace satchel
