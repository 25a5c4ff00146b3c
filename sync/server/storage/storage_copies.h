#pragma once

#include "sync/server/storage/storage.h"

namespace satchel::server {

// Writes one moment of the storage to a SQLite file, while servers go on using it.
Status backUp(const StoragePlace& place, const QString& file);
// Fills storage that has no users yet from a backup, which is left as it is.
Status restore(const StoragePlace& place, const QString& file);
// From the data folder into a PostgreSQL database that has no users yet. The folder takes no more writes.
Status moveToPostgres(const StoragePlace& place);

} // namespace satchel::server
