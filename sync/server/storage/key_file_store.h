#pragma once

#include "sync/protocol/messages.h"
#include "sync/server/storage/accounts.h"

namespace satchel::server {

// One user's key files, within a transaction. The server cannot open them.
class KeyFileStore {
public:
    KeyFileStore(Transaction& sql, UserId owner) : sql_(sql), owner_(owner) {}

    KeyFiles all();
    bool isInUse();
    // The keys that a file says are replaced.
    std::set<KeyId> retiredKeys();
    // False, with nothing changed, if that would leave too many.
    [[nodiscard]] bool change(const KeyChange& change);

private:
    Transaction& sql_;
    UserId owner_;
};

} // namespace satchel::server
