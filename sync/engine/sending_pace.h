#pragma once

#include "sync/store/outbox.h"

#include <map>

namespace satchel {

// Each write holds the whole note, so unbroken typing would send it five times a second. This lets a burst of
// writes through at once, and then spaces them out by their size.
class SendingPace {
public:
    explicit SendingPace(const Clock& clock) : clock_(clock) {}

    // For a write that was accepted: how long the document's next one should wait.
    Duration pauseAfter(const Operation& sent);

private:
    const Clock& clock_;
    // When each document's writes would have ended, had they gone at the steady rate.
    std::map<DocumentId, Duration> busyUntil_;
};

} // namespace satchel
