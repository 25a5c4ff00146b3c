#pragma once

#include "sync/support/database.h"

namespace satchel::server {

enum class UserId : qint64 {};

// Opens the database in the data folder, creating both if need be. Each thread opens its own.
Result<std::unique_ptr<Database>> openStorage(const QString& dataFolder);

} // namespace satchel::server
