#pragma once

#include "sync/server/api/documents.h"

#include <mutex>
#include <set>

namespace satchel::server {

// The idempotency keys of the requests that are running now, across threads.
class KeysInUse {
public:
    // One request's keys, which are free again when it ends.
    class Claims {
    public:
        Claims(KeysInUse& keys, UserId user) : keys_(keys), user_(user) {}
        ~Claims() {
            const std::scoped_lock lock(keys_.mutex_);
            for (const QString& key : claimed_) {
                keys_.running_.erase({user_, key});
            }
        }
        Q_DISABLE_COPY_MOVE(Claims)

        // False if another request holds the key.
        bool claim(const IdempotencyKey& key) {
            const std::scoped_lock lock(keys_.mutex_);
            if (keys_.running_.emplace(user_, key.text).second) {
                claimed_.insert(key.text);
            }
            return claimed_.contains(key.text);
        }

    private:
        KeysInUse& keys_;
        UserId user_;
        std::set<QString> claimed_;
    };

private:
    std::mutex mutex_;
    std::set<std::pair<UserId, QString>> running_;
};

} // namespace satchel::server
