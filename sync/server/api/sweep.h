#pragma once

#include "sync/server/api/changes.h"

namespace satchel::server {

inline constexpr Duration unusedBlobLifetime = std::chrono::days(90);

// The changes that remove expired idempotency keys, lapsed sign-in failures, unused blobs and old nodes. Each
// is small, so that devices' writes can go between them.
Result<std::vector<Change>> planSweep(Database& database, Time now);

} // namespace satchel::server
