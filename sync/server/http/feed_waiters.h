#pragma once

#include "sync/server/storage/feed_news.h"

#include <set>
#include <unordered_map>

namespace satchel::server {

// Wakes long-polls. Used on the network's thread alone.
class FeedWaiters {
public:
    class Waiter {
    public:
        virtual ~Waiter() = default;
        virtual void wake() = 0;
    };
    // A point in the order of announcements.
    enum class Moment : qint64 {};

    Moment now() const { return now_; }
    bool hasNewsSince(UserId user, Moment moment) const;
    // A waiter is removed as it is woken.
    void add(UserId user, Waiter& waiter) { waiting_.emplace(user, &waiter); }
    void remove(UserId user, Waiter& waiter) { waiting_.erase({user, &waiter}); }
    void announce(std::optional<UserId> user);
    qint64 count() const { return std::ssize(waiting_); }

private:
    Moment now_{};
    Moment forEveryone_{};
    std::unordered_map<UserId, Moment> latest_;
    std::set<std::pair<UserId, Waiter*>> waiting_;
};

} // namespace satchel::server
