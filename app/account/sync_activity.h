#pragma once

#include "app/account/waiting_attachments.h"
#include "sync/service/sync_status.h"
#include "sync/store/sync_log.h"

namespace satchel {

struct WaitingNote {
    bool hasConflict() const { return entry.state == EntryState::Conflict; }
    bool isRejected() const { return entry.state == EntryState::Rejected; }

    OutboxEntry entry;
    // None for a deleted note, or one that arrived unreadable.
    std::optional<QString> title;
};

struct SyncActivity {
    // Those that need the user or have failed come first. Only so many are listed.
    std::vector<WaitingNote> waiting;
    std::vector<WaitingAttachment> attachments;
    std::vector<LogLine> log;
};

SyncActivity loadActivity(StoreTransaction& store);

// For a bug report: versions, counts and causes, with no note text, title, user name or secret.
QString bugReport(const SyncActivity& activity, const SyncStatus& status);
QString describe(const LogLine& line);

} // namespace satchel
