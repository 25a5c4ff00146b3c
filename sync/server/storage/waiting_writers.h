#pragma once

#include "sync/protocol/messages.h"
#include "sync/server/storage/storage.h"

namespace satchel::server {

// The devices whose latest write of a document came too late.
//
// A device on a slow link has to read before it writes again, and so would lose every time to one that types
// without a break. The winner is therefore asked to pause, for longer the longer the other has been trying.
class WaitingWriters {
public:
    WaitingWriters(Transaction& sql, UserId owner, const DocumentId& document, Time now)
        : sql_(sql), owner_(owner), document_(document), now_(now) {}

    void recordLoss(const SessionId& writer);
    // Returns the pause that this writer owes the others, if any are waiting.
    std::optional<Duration> recordWin(const SessionId& writer);

private:
    Transaction& sql_;
    UserId owner_;
    DocumentId document_;
    Time now_;
};

// Forgets those of all users that have not tried again.
void forgetLapsedWriters(Transaction& sql, Time now);

} // namespace satchel::server
