#pragma once

namespace satchel {

// Why a round is wanted, from the weakest reason to the strongest.
enum class Trigger {
    // These wait while a back-off runs.
    Edit,
    WindowActivated,
    News,
    // The end of a back-off.
    Timer,
    // These cut every back-off short.
    Reachability,
    SyncNow,
};

} // namespace satchel
