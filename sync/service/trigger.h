#pragma once

namespace satchel {

// Why a round is wanted.
enum class Trigger {
    // These wait while a back-off runs.
    Edit,
    WindowActivated,
    News,
    // The end of a back-off, or the next poll.
    Timer,
    // These cut every back-off short.
    SyncNow,
    Reachability,
};

} // namespace satchel
