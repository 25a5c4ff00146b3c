#pragma once

#include "sync/service/sync_status.h"
#include "ui/theme/icons.h"

namespace satchel {

struct StatusWords {
    Icon icon;
    QString text;
};

// How sync stands, in a few words. It never says "synced" before the remote has confirmed.
StatusWords describe(const SyncStatus& status, Time now);
// Whose account it is, and the last error: a line each.
QStringList accountDetails(const SyncStatus& status);

} // namespace satchel
