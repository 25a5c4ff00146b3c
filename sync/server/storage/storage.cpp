#include "sync/server/storage/storage.h"

#include "sync/server/storage/postgres_database.h"
#include "sync/server/storage/schema.h"

#include <QDir>

namespace satchel::server {
namespace {

constexpr qint32 applicationId = 0x53617453; // "SatS"

void prepareToServe(Transaction& sql) {
    refuseIfMoved(sql);
    // With SQLite's own 4 MiB of log and 2 MiB of cache, a busy server spends its time copying pages.
    sql.run("PRAGMA wal_autocheckpoint = 16384");
    sql.run("PRAGMA journal_size_limit = 134217728");
    sql.run("PRAGMA cache_size = -8192");
}

} // namespace

QString StoragePlace::sqliteFile() const {
    return QDir(dataFolder).absoluteFilePath(u"server.db"_s);
}

Result<std::unique_ptr<SqliteDatabase>> openStorageFile(const QString& path) {
    return SqliteDatabase::open(path, {applicationId, storageMigrations(), Deletion::Overwrites});
}

Result<std::unique_ptr<Database>> openStorage(const StoragePlace& place) {
    if (place.dialect() == Dialect::Postgres) {
        return openPostgres(place.postgresUrl, storageMigrations());
    }
    const Status made = makePrivateFolder(place.dataFolder);
    auto file = made ? openStorageFile(place.sqliteFile()) : made.error();
    if (const Status usable = file ? (*file)->read(&prepareToServe) : file.error(); !usable) {
        return usable.error();
    }
    return std::unique_ptr<Database>(*std::move(file));
}

Status requireFile(const StoragePlace& place) {
    if (!QFileInfo::exists(place.sqliteFile())) {
        return Error{Cause::NotFound, Message::tr("%1 holds no server's data. Check --data.")
                                          .arg(QDir::toNativeSeparators(place.dataFolder))};
    }
    return Done{};
}

void refuseIfMoved(Transaction& sql) {
    if (sql.dialect() == Dialect::Sqlite && sql.value<bool>("SELECT 1 FROM moved")) {
        throw Rollback(
            {Cause::Invalid, Message::tr("This folder's data was moved to PostgreSQL. Pass --database.")});
    }
}

std::set<UserId> lockFreeUsers(Transaction& sql, const std::set<UserId>& users) {
    std::set<UserId> locked;
    if (sql.dialect() == Dialect::Sqlite) {
        std::ranges::copy_if(users, std::inserter(locked, locked.end()),
                             [&sql](UserId user) { return lockUser(sql, user); });
        return locked;
    }
    QStringList ids;
    for (const UserId user : users) {
        ids += QString::number(static_cast<qint64>(user));
    }
    std::ranges::copy(sql.column<UserId>("SELECT id FROM users WHERE id = ANY(CAST(? AS BIGINT[])) "
                                         "FOR NO KEY UPDATE SKIP LOCKED",
                                         QString(u'{' + ids.join(u',') + u'}')),
                      std::inserter(locked, locked.end()));
    return locked;
}

bool lockUser(Transaction& sql, UserId user) {
    // SQLite has one writer at a time anyway.
    return sql
        .value<bool>(sql.dialect() == Dialect::Postgres
                         ? Sql("SELECT 1 FROM users WHERE id = ? FOR NO KEY UPDATE")
                         : Sql("SELECT 1 FROM users WHERE id = ?"),
                     user)
        .has_value();
}

} // namespace satchel::server
