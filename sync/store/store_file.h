#pragma once

#include "sync/support/environment.h"
#include "sync/support/sqlite_database.h"

// What backups and recovery need to know of a profile's database.
namespace satchel {

Schema storeSchema(Environment environment = Environment::system());

// All tables but those that are derived from the documents, in an order that loadRows takes.
Result<QStringList> primaryTables(qsizetype version = std::ssize(storeSchema().migrations));

// Whether the file is still of an earlier version, as it stays while its disk is full.
bool awaitsMigration(const QString& path);

// Whether the file is gone or emptied, although the folder shows that there was a library.
bool isDatabaseLost(const QString& path);

} // namespace satchel
