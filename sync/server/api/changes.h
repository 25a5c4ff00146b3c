#pragma once

#include "sync/server/api/answer.h"
#include "sync/server/storage/storage.h"

namespace satchel::server {

// A request's writing, kept apart from its checking so that many can share one commit.
struct Change {
    // WakesWaiters is for a change that may end a long-poll: the feed moves, or a token is revoked.
    enum class Effect { None, WakesWaiters, MustLeaveNoTrace };

    // Locked while it runs.
    std::optional<UserId> owner;
    // It may be run again after a rollback.
    std::function<Answer(Transaction&)> apply;
    Effect effect = Effect::None;
};

// Their answers, once they are durable. A change is left without one if it has to run alone: its user is
// locked elsewhere, or it or another has failed. One that is alone already always gets one.
std::vector<std::optional<Answer>> commitChanges(Database& database, std::span<const Change> changes);

} // namespace satchel::server
