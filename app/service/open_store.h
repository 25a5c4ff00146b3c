#pragma once

#include "sync/store/store.h"

namespace satchel {

// The one way in which a profile's database is opened.
Result<Store> openStore(const QString& databasePath, Environment environment = Environment::system());

} // namespace satchel
