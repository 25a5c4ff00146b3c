#pragma once

#include "sync/support/environment.h"

#include <optional>

namespace satchel {

// 5 s after the first failure, doubling to 5 min, less up to a fifth at random so that devices spread out.
// Never sooner than the remote asked for, up to an hour.
Duration backoffDelay(int failures, std::optional<Duration> retryAfter, QRandomGenerator& random);

} // namespace satchel
