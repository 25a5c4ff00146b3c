#pragma once

#include "sync/remotes/remotes.h"

namespace satchel {

// Keeps each entrance for as long as its one exchange lasts. Destroying it cancels them all.
class OpenEntrances : private QObject {
public:
    template <class T, class Exchange>
    void talkTo(const Link& link, const Exchange& exchange, const Entrance::Handler<T>& done) {
        Entrance* entrance = open_.emplace_back(makeEntrance(link.account, link.fingerprint)).get();
        exchange(*entrance, [this, entrance, done](const Result<T>& outcome) {
            done(outcome);
            const auto close = [this, entrance] {
                std::erase_if(open_, [entrance](const auto& other) { return other.get() == entrance; });
            };
            // It is still on the stack.
            QMetaObject::invokeMethod(this, close, Qt::QueuedConnection);
        });
    }

private:
    std::vector<std::unique_ptr<Entrance>> open_;
};

} // namespace satchel
