#pragma once

#include "sync/support/sqlite_database.h"

#include <set>

namespace satchel::server {

enum class UserId : qint64 {};

struct StoragePlace {
    QString dataFolder;
    // If set, the data is there, and the folder is not used. It may hold a password.
    QString postgresUrl;

    Dialect dialect() const { return postgresUrl.isEmpty() ? Dialect::Sqlite : Dialect::Postgres; }
    QString sqliteFile() const;
};

// Creates the folder, the file or the tables if need be. Each thread opens its own.
Result<std::unique_ptr<Database>> openStorage(const StoragePlace& place);
// Opening would create SQLite's file, and so hide a mistyped name.
Status requireFile(const StoragePlace& place);
// The data folder's file, or a backup.
Result<std::unique_ptr<SqliteDatabase>> openStorageFile(const QString& path);

void refuseIfMoved(Transaction& sql);
// Makes every other write for this user wait until the transaction ends, so that the user's commits become
// visible in the order of their numbers. False if there is no such user.
[[nodiscard]] bool lockUser(Transaction& sql, UserId user);
// The same for several, without waiting. Returns those that exist, and that nobody else has locked.
std::set<UserId> lockFreeUsers(Transaction& sql, const std::set<UserId>& users);

} // namespace satchel::server
