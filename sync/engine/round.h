#pragma once

#include "sync/engine/remote.h"
#include "sync/store/sync_log.h"

namespace satchel {

struct RoundResult {
    // Untried where the round stopped early with nothing wrong, and another should follow.
    Contact contact = Contact::Untried;
    QString error;
    std::optional<Duration> retryAfter;
    // How long until an entry that is still waiting may be tried.
    std::optional<Duration> nextDue;
    Traffic traffic;
};

inline constexpr Duration flushBudget = 150s;

// One flush: push the outbox, drain the feed, read what turned out stale, and repeat while that leaves
// something to send. It has no thread and no timer, and moves on whenever the remote answers.
class Round {
public:
    struct Observer {
        std::function<void()> storeChanged;
        // The last thing that the round does.
        std::function<void(const RoundResult&)> finished;
    };

    // `remote` is signed in with `link`'s credential, and is destroyed first if the round is abandoned.
    Round(Store& store, Remote& remote, Link link, const FlusherId& flusher, Observer observer);
    Q_DISABLE_COPY_MOVE(Round)

    enum class Delays { Honour, Cancel };
    void start(Delays delays);

private:
    void beginPass();
    void push();
    void pushFailed(const std::vector<Operation>& batch, const Failure& failure);
    void pull();
    void verify();
    void beginPassIfNeeded();
    bool isOverBudget() const;

    // Whether a failure is blamed on the one item that the request was about, so that the round goes on.
    bool blamesItem(const Failure& failure);
    void fail(const Failure& failure);
    void finish(RoundResult result);
    // Runs work in a transaction. False if the round has ended instead.
    [[nodiscard]] bool step(const std::function<void(StoreTransaction&)>& work);

    Store& store_;
    Remote& remote_;
    Link link_;
    FlusherId flusher_;
    Observer observer_;
    Traffic traffic_;
    Duration deadline_;
    BatchLimits limits_;
    int passes_ = 0;
    int failedBatches_ = 0;
    int itemFailuresInARow_ = 0;
    bool remoteAnswers_ = false;
    bool startedOver_ = false;
};

// Notes how a round ended, for the status and the log.
Status recordContact(Store& store, const Link& asked, const RoundResult& result);

} // namespace satchel
