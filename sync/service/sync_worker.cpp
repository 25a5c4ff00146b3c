#include "sync/service/sync_worker.h"

#include "sync/engine/backoff.h"
#include "sync/remotes/network_transport.h"
#include "sync/remotes/satchel_remote.h"

namespace satchel {
namespace {

constexpr Duration pollInterval = 30s;
// While the system reports that there is no network.
constexpr Duration slowProbeInterval = 2min;
constexpr int failedRoundsUntilStalled = 3;

bool cutsBackoffShort(Trigger trigger) {
    return trigger == Trigger::SyncNow || trigger == Trigger::Reachability;
}

} // namespace

SyncWorker::SyncWorker(QString databasePath, const DocumentKinds& kinds)
    : databasePath_(std::move(databasePath)), kinds_(kinds) {
    timer_.setSingleShot(true);
    // A coarse timer may fire early, before Retry-After allows.
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, [this] { request(Trigger::Timer); });
}

SyncWorker::~SyncWorker() = default;

void SyncWorker::keepRunning() {
    keepsRunning_ = true;
    request(Trigger::SyncNow);
}

void SyncWorker::setPaused(bool paused) {
    paused_ = paused;
    if (paused) {
        abandonRequests();
        publish();
    } else {
        request(Trigger::SyncNow);
    }
}

void SyncWorker::setReportedDisconnected(bool disconnected) {
    reportedDisconnected_ = disconnected;
}

void SyncWorker::request(Trigger trigger) {
    if (const Status refreshed = refreshLink(); !refreshed) {
        abandonRequests();
        endRound({Contact::Failed, refreshed.error().message});
        return;
    }
    if (trigger == Trigger::Reachability && phase_ != Phase::AwaitingToken) {
        // Connections made over the old network may hang until their deadline.
        abandonRequests();
    }
    if (cutsBackoffShort(trigger)) {
        delays_ = Round::Delays::Cancel;
        needsUser_ = needsUser_ && trigger != Trigger::SyncNow;
    }
    const bool canSync = link_ && link_->credential && !paused_ && !needsUser_;
    const bool isBackingOff = failedRounds_ > 0 && trigger != Trigger::Timer && !cutsBackoffShort(trigger);
    roundWanted_ = canSync && (roundWanted_ || !isBackingOff);
    if (roundWanted_ && phase_ == Phase::Idle) {
        beginRound();
    }
    if (const SyncStatus status = publish(); phase_ == Phase::Idle) {
        emit settled(status);
    }
}

Status SyncWorker::refreshLink() {
    if (!store_) {
        auto opened = Store::open(databasePath_, kinds_, environment_);
        if (!opened) {
            return opened.error();
        }
        store_.emplace(*std::move(opened));
    }
    const auto link = store_->read([](StoreTransaction& store) { return loadLink(store.sql); });
    if (!link) {
        return link.error();
    }
    const auto credentialOf = [](const std::optional<Link>& of) {
        return of ? of->credential : std::nullopt;
    };
    if (credentialOf(*link) != credentialOf(link_)) {
        abandonRequests();
        token_.reset();
        confirmed_.reset();
        needsUser_ = false;
        failedRounds_ = 0;
        failure_.clear();
    }
    link_ = *link;
    return Done{};
}

void SyncWorker::beginRound() {
    timer_.stop();
    if (!token_) {
        phase_ = Phase::AwaitingToken;
        emit tokenNeeded(*link_->credential);
        return;
    }
    if (!remote_) {
        remote_ = std::make_unique<SatchelRemote>(std::make_unique<NetworkTransport>(link_->account.address),
                                                  *token_, *environment_.clock);
    }
    phase_ = Phase::Running;
    roundWanted_ = false;
    const auto changed = [this] {
        emit storeChanged();
        publish();
    };
    // Queued, so that the round has left the stack. The result goes with the round if that is abandoned.
    const auto finished = [this, lifetime = std::make_shared<QObject>()](const RoundResult& result) {
        QMetaObject::invokeMethod(lifetime.get(), [this, result] { endRound(result); }, Qt::QueuedConnection);
    };
    round_ = std::make_unique<Round>(*store_, *remote_, *link_, Round::Observer{changed, finished});
    round_->start(std::exchange(delays_, Round::Delays::Honour));
}

void SyncWorker::provideToken(const CredentialRef& credential, const Result<Token>& token) {
    if (phase_ != Phase::AwaitingToken || link_->credential != credential) {
        return;
    }
    if (token) {
        token_ = *token;
        beginRound();
        return;
    }
    const RoundResult result{Contact::NoCredential, token.error().message};
    const Status recorded = recordContact(*store_, *link_, result);
    endRound(recorded ? result : RoundResult{Contact::Failed, recorded.error().message});
}

void SyncWorker::endRound(const RoundResult& result) {
    phase_ = Phase::Idle;
    failure_ = result.contact == Contact::Failed ? result.error : QString();
    const bool failed = result.contact != Contact::Reached && result.contact != Contact::Untried;
    failedRounds_ = failed ? failedRounds_ + 1 : 0;
    needsUser_ = result.contact == Contact::SignedOut || result.contact == Contact::NoCredential;
    if (result.contact == Contact::Reached) {
        confirmed_ = environment_.clock->now();
        // The reply proves the report wrong.
        reportedDisconnected_ = false;
    }
    // After a failure, only an explicit request gets its further round at once.
    const bool isExplicit = delays_ == Round::Delays::Cancel;
    const bool isUnfinished = keepsRunning_ && result.contact == Contact::Untried;
    const bool goesOn =
        (std::exchange(roundWanted_, false) && (!failed || (isExplicit && round_))) || isUnfinished;
    round_.reset();
    if (goesOn) {
        request(Trigger::Timer);
        return;
    }
    if (keepsRunning_ && !needsUser_) {
        scheduleAfter(result);
    }
    if (const SyncStatus status = publish(); phase_ == Phase::Idle) {
        emit settled(status);
    }
}

void SyncWorker::scheduleAfter(const RoundResult& result) {
    if (failedRounds_ > 0) {
        const Duration delay = backoffDelay(failedRounds_, result.retryAfter, *environment_.random);
        const bool probesSlowly = reportedDisconnected_ && link_ && !isLoopback(link_->account.address);
        timer_.start(probesSlowly ? std::max(delay, slowProbeInterval) : delay);
        return;
    }
    if (result.nextDue) {
        timer_.start(*result.nextDue);
    }
    watchFeed();
}

void SyncWorker::watchFeed() {
    if (watchingFeed_) {
        return;
    }
    const auto reportedEnd = std::exchange(feedEnd_, std::nullopt);
    if (!refreshLink() || !remote_ || (reportedEnd && reportedEnd != link_->cursor)) {
        request(Trigger::News);
        return;
    }
    watchingFeed_ = true;
    remote_->waitForNews(*link_,
                         [this, from = link_->cursor, started = monotonic()](const Reply<Cursor>& end) {
                             watchingFeed_ = false;
                             // Something on the way may cut long requests, or answer them at once.
                             const bool works = end && (*end != from || monotonic() - started > 1s);
                             feedAnswered(works ? std::optional(*end) : std::nullopt);
                         });
}

void SyncWorker::feedAnswered(const std::optional<Cursor>& end) {
    const bool failedBefore = std::exchange(feedFailedLast_, !end);
    feedEnd_ = end;
    if (phase_ != Phase::Idle || failedRounds_ > 0) {
        return;
    }
    if (end) {
        watchFeed();
        if (watchingFeed_) {
            confirmed_ = environment_.clock->now();
            publish();
        }
    } else if (!failedBefore) {
        // A round finds out whether the remote is gone.
        request(Trigger::News);
    } else if (!timer_.isActive() || timer_.remainingTimeAsDuration() > pollInterval) {
        timer_.start(pollInterval);
    }
}

void SyncWorker::abandonRequests() {
    remote_.reset();
    round_.reset();
    timer_.stop();
    phase_ = Phase::Idle;
    roundWanted_ = false;
    watchingFeed_ = false;
    feedEnd_.reset();
}

SyncStatus SyncWorker::publish() {
    SyncStatus status = published_.value_or(SyncStatus());
    QString failure = failure_;
    if (store_) {
        if (const auto stored = store_->read(&storedStatus)) {
            status = *stored;
        } else {
            failure = stored.error().message;
        }
    }
    if (!failure.isEmpty()) {
        status.state = SyncState::Failing;
        status.lastError = failure;
    } else if (status.state == SyncState::Synced && !confirmed_) {
        status.state = SyncState::Waiting;
    }
    status.active = phase_ != Phase::Idle;
    status.paused = paused_;
    status.stalled =
        status.counts.stuck > 0 || (failedRounds_ >= failedRoundsUntilStalled && status.counts.pending > 0);
    status.confirmed = confirmed_;
    if (std::exchange(published_, status) != status) {
        emit statusChanged(status);
    }
    return status;
}

} // namespace satchel
