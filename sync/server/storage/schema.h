#pragma once

#include "sync/support/database.h"

namespace satchel::server {

// The server's tables, for SQLite and PostgreSQL alike.
Migrations storageMigrations();

} // namespace satchel::server
