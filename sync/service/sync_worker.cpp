#include "sync/service/sync_worker.h"

#include "sync/engine/backoff.h"
#include "sync/remotes/base/network_transport.h"
#include "sync/remotes/base/proxy_login.h"
#include "sync/remotes/base/web_address.h"
#include "sync/remotes/remotes.h"

namespace satchel {
namespace {

// While the system reports that there is no network.
constexpr Duration slowProbeInterval = 2min;

bool cutsBackoffShort(Trigger trigger) {
    return trigger >= Trigger::Reachability;
}

// A remote that is full or read-only still hands blobs out.
bool letsBlobsMove(const RoundResult& result) {
    return result.lastOutcome == SyncOutcome::Reached ||
           (result.lastOutcome == SyncOutcome::Failed && result.hasCaughtUp && !result.retryAfter);
}

bool isSameSignIn(const std::optional<RemoteBinding>& one, const std::optional<RemoteBinding>& other) {
    return one && other ? one->credential == other->credential && one->fingerprint == other->fingerprint &&
                              one->keyRing == other->keyRing
                        : one.has_value() == other.has_value();
}

} // namespace

SyncWorker::SyncWorker(QString databasePath, const DocumentKinds& kinds)
    : databasePath_(std::move(databasePath)), kinds_(kinds) {
    retry_.setSingleShot(true);
    // A coarse timer may fire early, before Retry-After allows.
    retry_.setTimerType(Qt::PreciseTimer);
    connect(&retry_, &QTimer::timeout, this, [this] { request(Trigger::Timer); });
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, [this] {
        if (isHeldByPace_) {
            request(Trigger::Edit);
        }
    });
    connect(&feed_, &FeedWatcher::roundWanted, this, [this] { request(Trigger::News); });
    connect(&feed_, &FeedWatcher::confirmed, this, [this] {
        confirmed_ = environment_.clock->now();
        report();
    });
    connect(&blobTransfers_, &BlobTransferRunner::progressed, this, [this] { leadership_->showProgress(); });
    connect(&blobTransfers_, &BlobTransferRunner::storeChanged, this, [this] {
        emit storeChanged();
        leadership_->announce();
        report();
    });
    connect(&blobTransfers_, &BlobTransferRunner::finished, this, &SyncWorker::endTransfers);
    connect(&blobTransfers_, &BlobTransferRunner::due, this, [this] {
        if (keepsRunning_) {
            request(Trigger::News);
        }
    });
}

SyncWorker::~SyncWorker() = default;

void SyncWorker::keepRunning() {
    keepsRunning_ = true;
    connect(new FileSignal(databasePath_, FileSignal::Name::Edited, this), &FileSignal::received, this,
            [this] {
                emit storeChanged();
                request(Trigger::Edit);
            });
    request(Trigger::SyncNow);
}

void SyncWorker::setNetworkReport(const NetworkReport& report) {
    if (std::exchange(network_, report).metering != report.metering && keepsRunning_) {
        request(Trigger::Edit);
    }
}

void SyncWorker::finishSending() {
    finishing_ = true;
    request(Trigger::Edit);
}

void SyncWorker::request(Trigger trigger) {
    if (trigger == Trigger::WindowActivated) {
        cadence_.noteWork();
    }
    Status handled = refresh();
    if (handled) {
        needsUser_ = needsUser_ && trigger != Trigger::SyncNow;
        if (trigger >= Trigger::Reachability && std::exchange(isProxyRefusing_, false)) {
            // Reading the secrets again gives the proxy's password another try.
            abandonRequests();
            secrets_.reset();
        }
        const bool canSync = binding_ && binding_->credential && !isPaused() && !needsUser_;
        if (!canSync) {
            abandonRequests();
            failedRounds_ = 0;
            // Another process may be able to.
            leadership_->resign();
        } else if (failedRounds_ == 0 || trigger >= Trigger::Timer) {
            handled = startOrNudge(trigger);
        }
    }
    if (handled) {
        report();
    } else {
        abandonRequests();
        endRound({SyncOutcome::Failed, handled.error().message});
    }
}

Status SyncWorker::openStore() {
    auto opened = Store::open(databasePath_, kinds_, environment_);
    if (!opened) {
        return opened.error();
    }
    Leadership* leadership = &leadership_.emplace(databasePath_, store_.emplace(*std::move(opened)));
    const auto catchUp = [this](Trigger trigger) {
        emit storeChanged();
        request(trigger);
    };
    connect(leadership, &Leadership::nudged, this, catchUp);
    connect(leadership, &Leadership::mayFlush, this, [catchUp] { catchUp(Trigger::SyncNow); });
    connect(leadership, &Leadership::othersProgressed, this, &SyncWorker::noticeOthersProgress);
    connect(leadership, &Leadership::answered, this, [this] {
        abandonRequests();
        failedRounds_ = 0;
        noticeOthersProgress();
    });
    return Done{};
}

Status SyncWorker::refresh() {
    if (const Status opened = store_ ? Done{} : openStore(); !opened) {
        return opened.error();
    }
    return store_->read([this](StoreTransaction& store) {
        pauses_ = loadPauses(store.sql);
        const auto binding = loadBinding(store.sql);
        if (!isSameSignIn(std::exchange(binding_, binding), binding)) {
            abandonRequests();
            secrets_.reset();
            confirmed_.reset();
            needsUser_ = false;
            failedRounds_ = 0;
            failure_.clear();
        }
    });
}

bool SyncWorker::isPaused() const {
    return keepsRunning_ && pauses_.apply(network_.metering == Metering::Metered);
}

Status SyncWorker::startOrNudge(Trigger trigger) {
    const auto flushes = leadership_->claim();
    if (!flushes) {
        return flushes.error();
    }
    if (!*flushes) {
        phase_ = Phase::AwaitingLeader;
        return leadership_->nudge(trigger);
    }
    if (trigger == Trigger::Reachability && phase_ != Phase::AwaitingSecrets) {
        // Connections made over the old network may hang until their deadline.
        abandonRequests();
    }
    if (trigger < Trigger::Timer && pace_.isActive() && phase_ == Phase::Idle && !finishing_) {
        isHeldByPace_ = true;
        return Done{};
    }
    wanted_ = std::max(wanted_.value_or(trigger), trigger);
    if (phase_ == Phase::Idle || phase_ == Phase::AwaitingLeader) {
        beginRound();
    }
    return Done{};
}

void SyncWorker::beginRound() {
    retry_.stop();
    feed_.hold();
    if (!secrets_) {
        phase_ = Phase::AwaitingSecrets;
        emit secretsNeeded(*binding_);
        return;
    }
    const auto keys = remote_ ? Round::Keys::Known : Round::Keys::InDoubt;
    if (!remote_) {
        remote_ =
            remoteTypeOf(binding_->account).makeRemote(*binding_, secrets_->token, secrets_->keys, *store_);
    }
    isHeldByPace_ = false;
    phase_ = Phase::Running;
    leadership_->beginServing();
    const auto changed = [this] {
        emit storeChanged();
        leadership_->announce();
        report();
    };
    // Queued, so that the round has left the stack. The result goes with the round if that is abandoned.
    const auto finished = [this, lifetime = std::make_shared<QObject>()](const RoundResult& result) {
        QMetaObject::invokeMethod(lifetime.get(), [this, result] { endRound(result); }, Qt::QueuedConnection);
    };
    round_ = std::make_unique<Round>(*store_, *remote_, secrets_->keys, *binding_, flusher_,
                                     Round::Observer{changed, finished});
    // A process that is about to end cannot wait for its turn.
    const bool isUrgent = cutsBackoffShort(*std::exchange(wanted_, std::nullopt)) || finishing_;
    round_->start(isUrgent ? Round::Delays::Cancel : Round::Delays::Honour, keys,
                  keepsRunning_ ? &sendingPace_ : nullptr);
}

void SyncWorker::provideSecrets(const RemoteBinding& asked, const Result<Secrets>& secrets) {
    if (phase_ != Phase::AwaitingSecrets || !isSameSignIn(binding_, asked)) {
        return;
    }
    if (secrets) {
        secrets_ = *secrets;
        beginRound();
        return;
    }
    wanted_.reset();
    const RoundResult result{SyncOutcome::NoCredential, secrets.error().message};
    const Status recorded = recordOutcome(*store_, *binding_, result);
    endRound(recorded ? result : RoundResult{SyncOutcome::Failed, recorded.error().message});
}

void SyncWorker::endRound(const RoundResult& result) {
    phase_ = Phase::Idle;
    round_.reset();
    failure_ = result.lastOutcome == SyncOutcome::Failed ? result.error : QString();
    failedRounds_ = isFailure(result.lastOutcome) ? failedRounds_ + 1 : 0;
    needsUser_ =
        result.lastOutcome == SyncOutcome::SignedOut || result.lastOutcome == SyncOutcome::NoCredential;
    cadence_.note(result);
    isProxyRefusing_ = result.cause == Cause::ProxyPassword;
    if (remote_ && keepsRunning_ && result.traffic.sent > 0 && binding_->traits.storesFiles) {
        pace_.start(cadence_.pace(remote_->traits().tempo));
    }
    if (result.lastOutcome == SyncOutcome::Reached) {
        confirmed_ = environment_.clock->now();
        // The reply proves the report wrong.
        network_.disconnected = false;
    } else if (result.lastOutcome == SyncOutcome::Untried && keepsRunning_) {
        wanted_ = wanted_.value_or(Trigger::Timer);
    }
    if (letsBlobsMove(result) && refresh() && remote_) {
        blobTransfers_.start(*store_, *remote_, secrets_->keys, *binding_);
    }
    // Whoever asked for the round also waits for its blobs.
    if (leadership_ && !blobTransfers_.isBusy()) {
        finishServing();
    }
    if (const auto next = std::exchange(wanted_, std::nullopt);
        next && (failedRounds_ == 0 || cutsBackoffShort(*next))) {
        request(*next);
        return;
    }
    if (needsUser_) {
        request(Trigger::Edit);
        return;
    }
    if (keepsRunning_) {
        scheduleAfter(result);
    }
    report();
}

void SyncWorker::endTransfers(const Status& outcome) {
    if (!outcome) {
        abandonRequests();
        endRound({SyncOutcome::Failed, outcome.error().message});
        return;
    }
    if (phase_ == Phase::Idle) {
        finishServing();
    }
    report();
}

void SyncWorker::finishServing() {
    leadership_->finishServing();
    // A poll that found nothing must not touch the disk.
    const auto stored = store_->read(&storedStatus);
    if (!stored || std::exchange(announced_, *stored) != *stored) {
        leadership_->announce();
    }
}

void SyncWorker::scheduleAfter(const RoundResult& result) {
    std::optional<Duration> delay = result.nextDue;
    if (failedRounds_ > 0) {
        const bool probesSlowly = network_.disconnected && binding_ &&
                                  !binding_->account.address.isLocalFile() &&
                                  !isLoopback(serverOf(binding_->account.address));
        delay = std::max(backoffDelay(failedRounds_, result.retryAfter, *environment_.random),
                         probesSlowly ? slowProbeInterval : 0s);
        // The next round starts with fresh connections, and a fresh long-poll.
        if (!letsBlobsMove(result) || !blobTransfers_.isBusy()) {
            abandonRequests();
        }
    }
    if (delay) {
        retry_.start(*delay);
        retryAt_ = environment_.clock->now() + *delay;
    }
    if (failedRounds_ > 0) {
        return;
    }
    if (!refresh() || !remote_) {
        request(Trigger::News);
    } else if (const RemoteTraits traits = remote_->traits(); traits.isPolled) {
        feed_.pollIn(cadence_.pollInterval(traits.tempo));
    } else {
        feed_.watch(*remote_, *binding_);
    }
}

void SyncWorker::noticeOthersProgress() {
    emit storeChanged();
    if (refresh() && binding_ && binding_->lastOutcome == SyncOutcome::Reached) {
        confirmed_ = environment_.clock->now();
        failure_.clear();
        if (std::exchange(needsUser_, false)) {
            request(Trigger::Edit);
            return;
        }
    }
    report();
}

void SyncWorker::abandonRequests() {
    remote_.reset();
    round_.reset();
    blobTransfers_.abandon();
    feed_.reset();
    retry_.stop();
    phase_ = Phase::Idle;
    wanted_.reset();
}

void SyncWorker::report() {
    SyncStatus status = published_.value_or(SyncStatus());
    const auto stored = store_ ? store_->read(&storedStatus) : Error{Cause::Storage, failure_};
    if (stored) {
        status = *stored;
    }
    if (!stored || !failure_.isEmpty()) {
        status.state = SyncState::Failing;
        status.lastError = stored ? failure_ : stored.error().message;
    } else if (status.state == SyncState::Synced && !confirmed_) {
        status.state = SyncState::Waiting;
    }
    status.active = phase_ != Phase::Idle || blobTransfers_.isBusy();
    status.received = round_ ? round_->trafficSoFar().received : 0;
    status.metering = network_.metering;
    status.refusingProxy = isProxyRefusing_ ? refusingProxy() : QString();
    status.confirmed = confirmed_;
    status.nextRetry = retry_.isActive() ? retryAt_ : std::nullopt;
    if (std::exchange(published_, status) != status) {
        emit statusChanged(status);
    }
    if (!status.active) {
        // A nudge that starts no round, as during a back-off, is answered at once.
        if (leadership_) {
            leadership_->serveAllHeard();
        }
        emit becameIdle(status);
    }
    if ((!status.active || status.counts.pending == 0) && std::exchange(finishing_, false)) {
        emit finishedSending();
    }
}

} // namespace satchel
