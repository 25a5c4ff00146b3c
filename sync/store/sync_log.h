#pragma once

#include "sync/store/remote_binding.h"

namespace satchel {

struct Traffic {
    int sent = 0;
    int received = 0;
    int rejected = 0;

    bool operator==(const Traffic&) const = default;
};

// Rounds that ended alike, one after another. It holds counts and causes, and never a note's text or a
// secret.
struct LogLine {
    Time first;
    Time last;
    int rounds = 1;
    SyncOutcome lastOutcome = SyncOutcome::Untried;
    Traffic traffic;
    QString error;
};

inline constexpr int maxLogLines = 200;

// A round that went well and moved nothing is noted only if the one before had failed.
void logRound(StoreTransaction& store, SyncOutcome lastOutcome, const Traffic& traffic, const QString& error);
// Oldest first.
std::vector<LogLine> readLog(Transaction& sql);

} // namespace satchel
