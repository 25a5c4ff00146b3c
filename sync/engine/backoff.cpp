#include "sync/engine/backoff.h"

#include <algorithm>

namespace satchel {

Duration backoffDelay(int failures, std::optional<Duration> retryAfter, QRandomGenerator& random) {
    const Duration full = std::min<Duration>(5s * (1 << std::clamp(failures - 1, 0, 6)), 5min);
    const Duration jitter(random.bounded(static_cast<qint64>(full.count() / 5)));
    return std::max(full - jitter, std::min<Duration>(retryAfter.value_or(0s), 1h));
}

} // namespace satchel
