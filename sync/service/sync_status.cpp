#include "sync/service/sync_status.h"

#include "sync/store/blobs.h"

namespace satchel {
namespace {

constexpr int failedRoundsUntilStalled = 3;

SyncState stateOf(const Link& link, const OutboxCounts& counts) {
    switch (link.credential ? link.contact : Contact::SignedOut) {
    case Contact::SignedOut:
        return SyncState::SignedOut;
    case Contact::NoCredential:
        return SyncState::KeychainUnavailable;
    case Contact::Locked:
        return SyncState::Locked;
    case Contact::Unreachable:
        return SyncState::Offline;
    case Contact::Failed:
        return SyncState::Failing;
    case Contact::Untried:
    case Contact::Reached:
        break;
    }
    if (counts.conflicts > 0) {
        return SyncState::Conflict;
    }
    if (counts.rejected > 0) {
        return SyncState::Rejected;
    }
    if (!link.fault.isEmpty()) {
        return SyncState::Incomplete;
    }
    return counts.pending > 0 || counts.failedBlobs > 0 || link.contact == Contact::Untried
               ? SyncState::Waiting
               : SyncState::Synced;
}

} // namespace

SyncStatus storedStatus(StoreTransaction& store) {
    Outbox outbox(store);
    SyncStatus status{.counts = outbox.counts(), .pauses = loadPauses(store.sql)};
    if (const auto link = loadLink(store.sql)) {
        status.state = stateOf(*link, status.counts);
        status.account = link->account;
        status.stalled = status.counts.stuck > 0 || link->failedRounds >= failedRoundsUntilStalled;
        status.lastError = link->lastError.isEmpty() ? outbox.lastError() : link->lastError;
        if (status.lastError.isEmpty() && status.counts.failedBlobs > 0) {
            status.lastError = Blobs(store).lastError();
        }
        if (status.lastError.isEmpty()) {
            status.lastError = link->fault;
        }
        status.warning = link->warning;
        status.encryption = link->encryption;
    }
    return status;
}

} // namespace satchel
