#pragma once

#include "sync/engine/key_reconciliation.h"
#include "sync/engine/sending_pace.h"
#include "sync/store/sync_log.h"

namespace satchel {

struct RoundResult {
    // Untried where the round stopped early with nothing wrong, and another should follow.
    SyncOutcome lastOutcome = SyncOutcome::Untried;
    QString error;
    std::optional<Duration> retryAfter;
    // Of the failure, where it is known.
    std::optional<Cause> cause;
    // How long until an entry that is still waiting may be tried.
    std::optional<Duration> nextDue;
    Traffic traffic;
    // The remote's keys and feed were read to the end, so blobs may move even if a write has failed.
    bool hasCaughtUp = false;
};

inline constexpr Duration flushBudget = 150s;

// One flush: push the outbox, drain the feed, read what turned out stale, repeat while that leaves
// something to send, and maintain the remote. It has no thread and no timer, and moves on whenever the remote
// answers.
class Round {
public:
    struct Observer {
        std::function<void()> storeChanged;
        // The last thing that the round does.
        std::function<void(const RoundResult&)> finished;
    };

    // `remote` is signed in with `binding`'s credential, and is destroyed first if the round is abandoned.
    Round(Store& store, Remote& remote, KeyRing& keys, RemoteBinding binding, const FlusherId& flusher,
          Observer observer);
    Q_DISABLE_COPY_MOVE(Round)

    enum class Delays { Honour, Cancel };
    // After a time out of touch, another device may have turned encryption on, or replaced the key.
    enum class Keys { Known, InDoubt };
    // The pace has to outlive the round.
    void start(Delays delays, Keys keys = Keys::Known, SendingPace* pace = nullptr);
    const Traffic& trafficSoFar() const { return traffic_; }

private:
    struct Claim {
        RemoteBinding asked;
        std::vector<Operation> batch;
    };
    struct Answer {
        Claim claim;
        std::vector<PushResult> results;
    };

    void beginPass();
    void push();
    Claim claim(StoreTransaction& store);
    void send(const Claim& claimed);
    void note(const Claim& claimed, std::span<PushResult> results);
    void workAhead();
    bool maySendAhead();
    [[nodiscard]] bool catchUp();
    void pushFailed(const std::vector<Operation>& batch, const Failure& failure);
    void pull();
    int countArrivals(const RemoteBinding& asked, const Page& page);
    void take(const RemoteBinding& asked, Page page);
    // False if the round has gone another way.
    [[nodiscard]] bool acceptKeys(const RemoteKeys& onRemote);
    void verify();
    void beginPassIfNeeded();
    void cleanUp(std::optional<Duration> nextDue);
    void prepareFor(size_t documents);
    bool isOverBudget() const;

    // Whether a failure is blamed on the one item that the request was about, so that the round goes on.
    bool blamesItem(const Failure& failure);
    void fail(const Failure& failure);
    void finish(RoundResult result);
    // Runs work in a transaction. False if the round has ended instead.
    [[nodiscard]] bool step(const std::function<void(StoreTransaction&)>& work);
    // The same, but it leaves the round running. False if the device's sign-in has changed.
    Result<bool> tryStep(const std::function<void(StoreTransaction&)>& work);

    Store& store_;
    Remote& remote_;
    KeyRing& keys_;
    RemoteBinding binding_;
    FlusherId flusher_;
    Observer observer_;
    SendingPace* pace_ = nullptr;
    std::unique_ptr<BulkWork> bulkWork_;
    // While the remote is at one large batch, the one before is taken in and the next made ready.
    std::optional<Answer> behind_;
    std::optional<Claim> ahead_;
    Traffic traffic_;
    Duration deadline_;
    BatchLimits limits_;
    int passes_ = 0;
    int failedBatches_ = 0;
    int keyChanges_ = 0;
    int tasks_ = 0;
    int itemFailuresInARow_ = 0;
    bool remoteAnswers_ = false;
    std::set<DocumentId> firstPage_;
    bool hasCaughtUp_ = false;
    bool startedOver_ = false;
};

// Notes how a round ended, for the status and the log.
Status recordOutcome(Store& store, const RemoteBinding& asked, const RoundResult& result);

} // namespace satchel
