#include "sync/support/database.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QTemporaryFile>
#include <QThread>

namespace satchel {
namespace {

constexpr Duration busyTimeout = 10s;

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

SqliteCode primaryCode(const QSqlError& error) {
    return static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xff);
}

Error unwritable(const QString& path) {
    return {Cause::Storage, Message::tr("Cannot write to %1. Check that the drive is connected and that you "
                                        "have permission to write there, or choose another folder.")
                                .arg(QDir::toNativeSeparators(path))};
}

} // namespace

Rows::Rows(Database& database, Sql sql, std::initializer_list<QVariant> arguments)
    : database_(database), sql_(sql), query_(database.takeStatement(sql)) {
    int position = 0;
    for (const QVariant& argument : arguments) {
        constexpr qsizetype largeValue = 10'000;
        holdsLargeValue_ |=
            (argument.typeId() == QMetaType::QString && argument.toString().size() > largeValue) ||
            (argument.typeId() == QMetaType::QByteArray && argument.toByteArray().size() > largeValue);
        query_.bindValue(position++, argument);
    }
    const bool executed = query_.exec();
    if (!executed) {
        throw Rollback(database_.explain(query_.lastError()));
    }
}

Rows::~Rows() {
    // An unfinished SELECT would hold its snapshot and fail the next BEGIN IMMEDIATE.
    query_.finish();
    // A kept statement must not keep a large note alive.
    for (auto position = static_cast<int>(holdsLargeValue_ ? query_.boundValues().size() : 0) - 1;
         position >= 0; --position) {
        query_.bindValue(position, {});
    }
    database_.idleStatements_.try_emplace(sql_.text, std::move(query_));
}

bool Rows::next() {
    column_ = 0;
    if (query_.next()) {
        return true;
    }
    if (query_.lastError().isValid()) {
        throw Rollback(database_.explain(query_.lastError()));
    }
    return false;
}

Database::Database(QString path, int version)
    : path_(std::move(path)), connection_(QUuid::createUuid().toString()), version_(version) {}

Database::~Database() {
    idleStatements_.clear();
    QSqlDatabase::removeDatabase(connection_);
}

Result<std::unique_ptr<Database>> Database::open(const QString& path, const Schema& schema) {
    std::unique_ptr<Database> database(new Database(path, static_cast<int>(schema.migrations.size())));
    try {
        database->prepareFile(schema);
    } catch (const Rollback& rollback) {
        return rollback.error;
    }
    return database;
}

void Database::prepareFile(const Schema& schema) {
    // SQLite would take an emptied file for a new one, and delete the log that may hold the last edits.
    if (QFileInfo(path_ + "-wal"_L1).size() > 0 && QFileInfo(path_).size() == 0) {
        throw Rollback(damaged());
    }
    if (QFileInfo::exists(path_) && !QFileInfo(path_).isWritable()) {
        throw Rollback(unwritable(path_));
    }
    auto connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, connection_);
    connection.setDatabaseName(path_);
    connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(busyTimeout.count()));
    if (!connection.open()) {
        throw Rollback(explain(connection.lastError()));
    }
    const auto found = read([&](Transaction& sql) { return checkedVersion(sql, schema.application); });
    if (!found) {
        throw Rollback(found.error());
    }

    // The switch to WAL ignores the busy timeout, and two processes may be creating the file at once.
    QSqlQuery wal(connection);
    for (const QDeadlineTimer deadline(busyTimeout); !wal.exec(u"PRAGMA journal_mode = WAL"_s);) {
        if (primaryCode(wal.lastError()) != SqliteCode::Busy || deadline.hasExpired()) {
            throw Rollback(explain(wal.lastError()));
        }
        QThread::msleep(5);
    }
    wal.finish();
    execute(u"PRAGMA synchronous = FULL"_s);
    // On macOS a plain fsync leaves the data in the drive's cache.
    execute(u"PRAGMA fullfsync = ON"_s);
    execute(u"PRAGMA foreign_keys = ON"_s);
    if (schema.deletion == Deletion::Overwrites) {
        execute(u"PRAGMA secure_delete = ON"_s);
    }
    // A large transaction keeps up to 32 MiB of pages until its end, and so writes each of them once.
    execute(u"PRAGMA cache_spill = 8192"_s);
    if (*found == version_) {
        return;
    }
    if (const Status copied = *found > 0 ? copyTo(path_ + u".before-v%1"_s.arg(version_)) : Done{}; !copied) {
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
}

Status Database::emptyLog() {
    QSqlQuery checkpoint(QSqlDatabase::database(connection_));
    if (!checkpoint.exec(u"PRAGMA wal_checkpoint(TRUNCATE)"_s) || !checkpoint.next()) {
        return explain(checkpoint.lastError());
    }
    const bool wasBlocked = checkpoint.value(0).toBool();
    return wasBlocked ? explain(QSqlError({}, {}, QSqlError::StatementError,
                                          QString::number(static_cast<int>(SqliteCode::Busy))))
                      : Status(Done{});
}

Status Database::checkIntegrity() {
    return read([this](Transaction& sql) {
        if (sql.value<QString>("PRAGMA quick_check(1)") != "ok"_L1) {
            throw Rollback(damaged());
        }
    });
}

Status Database::copyTo(const QString& path) {
    // SQLite writes into an empty file, and flushes it as it would a commit.
    QTemporaryFile partial(path + ".XXXXXX"_L1);
    if (!partial.open()) {
        return unwritable(path);
    }
    const QString partialName = partial.fileName();
    try {
        Transaction(*this).run("VACUUM INTO ?", partialName);
    } catch (const Rollback& rollback) {
        return rollback.error;
    }
    // Where another process has just made the same copy, or an earlier attempt did, this one is as new.
    QFile::remove(path);
    partial.setAutoRemove(!partial.rename(path));
    return partial.autoRemove() ? unwritable(path) : Status(Done{});
}

int Database::checkedVersion(Transaction& sql, qint32 application) {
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

Status Database::run(Access access, const std::function<void(Transaction&)>& work) {
    if (damaged_ && access != Access::Read) {
        return damaged();
    }
    Transaction sql(*this);
    try {
        // A deferred transaction that reads and then writes fails at once if another has committed.
        sql.run(access == Access::Read ? Sql("BEGIN") : Sql("BEGIN IMMEDIATE"));
        // This fails, harmlessly, where SQLite has rolled back by itself.
        auto rollBack = qScopeGuard([this] { QSqlDatabase::database(connection_).rollback(); });
        if (access == Access::Write && sql.value<int>("PRAGMA user_version") != version_) {
            return newer();
        }
        work(sql);
        sql.run("COMMIT");
        rollBack.dismiss();
        return Done{};
    } catch (const Rollback& rollback) {
        return rollback.error;
    }
}

void Database::execute(const QString& statement) {
    QSqlQuery query(QSqlDatabase::database(connection_));
    if (!query.exec(statement)) {
        throw Rollback(explain(query.lastError()));
    }
}

QSqlQuery Database::takeStatement(Sql sql) {
    if (auto idle = idleStatements_.extract(sql.text)) {
        return std::move(idle.mapped());
    }
    QSqlQuery query(QSqlDatabase::database(connection_));
    query.setForwardOnly(true);
    if (!query.prepare(QString::fromUtf8(sql.text))) {
        throw Rollback(explain(query.lastError()));
    }
    return query;
}

Error Database::damaged() {
    damaged_ = true;
    return {Cause::Damaged,
            Message::tr("The database %1 is damaged, and was left as it is. Restore it from a backup.")
                .arg(QDir::toNativeSeparators(path_))};
}

Error Database::newer() const {
    return {Cause::NewerVersion, Message::tr("The database %1 belongs to a newer version of Satchel, and was "
                                             "left as it is. Update Satchel to use it.")
                                     .arg(QDir::toNativeSeparators(path_))};
}

Error Database::explain(const QSqlError& error) {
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
        return {Cause::Storage, Message::tr("The disk that holds %1 is full. Free some space.").arg(file)};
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

Status makePrivateFolder(const QString& path) {
    const QFileInfo folder(QDir::cleanPath(QDir(path).absolutePath()));
    constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    const bool made =
        !folder.exists() && QDir().mkpath(folder.path()) && QDir().mkdir(folder.filePath(), ownerOnly);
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
