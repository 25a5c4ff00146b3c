#pragma once

#include "sync/support/database.h"

namespace satchel {

// Takes a profile from version 1 to version 2.
void migrateToSecondVersion(Transaction& sql);

} // namespace satchel
