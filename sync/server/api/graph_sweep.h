#pragma once

#include "sync/server/api/changes.h"

namespace satchel::server {

inline constexpr Duration graphLifetime = std::chrono::days(400);

// The changes that forget marks, and all but the latest 1,000 nodes of each graph, once they are that old.
// They are to be made from last to first.
std::vector<Change> planGraphSweep(Transaction& sql, Time now);

} // namespace satchel::server
