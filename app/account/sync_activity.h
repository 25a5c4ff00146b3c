#pragma once

#include "sync/service/sync_status.h"
#include "sync/store/sync_log.h"

namespace satchel {

struct WaitingNote {
    OutboxEntry entry;
    // None for a deleted note, or one that arrived unreadable.
    std::optional<QString> title;
};

struct SyncActivity {
    // Those that need the user or have failed come first. Only so many are listed.
    std::vector<WaitingNote> waiting;
    std::vector<LogLine> log;
};

SyncActivity loadActivity(StoreTransaction& store);

// For a bug report: versions, counts and causes, with no note text, title, user name or secret.
QString bugReport(const SyncActivity& activity, const SyncStatus& status);
QString describe(const LogLine& line);

} // namespace satchel
