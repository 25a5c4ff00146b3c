#pragma once

#include <QtGlobal>

#include <atomic>

namespace satchel {

// Shared between long work on another thread and whoever shows it.
struct Progress {
    std::atomic<qint64> done = 0;
    std::atomic<qint64> total = 0;
    std::atomic<bool> isCancelled = false;
};

} // namespace satchel
