#pragma once

#include "sync/support/database.h"

namespace satchel::server {

// Creates or migrates the tables. After the database has been away, the next transaction connects again.
Result<std::unique_ptr<Database>> openPostgres(const QString& url, const Migrations& migrations);

// Opens a QPSQL connection to a postgresql:// URL. No error repeats the URL's password.
Status connectToPostgres(QSqlDatabase& connection, const QString& url);

} // namespace satchel::server
