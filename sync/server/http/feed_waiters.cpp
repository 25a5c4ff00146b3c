#include "sync/server/http/feed_waiters.h"

namespace satchel::server {

bool FeedWaiters::hasNewsSince(UserId user, Moment moment) const {
    const auto latest = latest_.find(user);
    return forEveryone_ > moment || (latest != latest_.end() && latest->second > moment);
}

void FeedWaiters::announce(std::optional<UserId> user) {
    now_ = Moment{static_cast<qint64>(now_) + 1};
    (user ? latest_[*user] : forEveryone_) = now_;
    std::vector<Waiter*> woken;
    auto next = user ? waiting_.lower_bound({*user, nullptr}) : waiting_.begin();
    for (; next != waiting_.end() && (!user || next->first == *user); next = waiting_.erase(next)) {
        woken.push_back(next->second);
    }
    std::ranges::for_each(woken, &Waiter::wake);
}

} // namespace satchel::server
