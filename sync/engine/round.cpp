#include "sync/engine/round.h"

#include "sync/engine/reply_handling.h"
#include "sync/store/blobs.h"
#include "sync/store/encryption.h"

namespace satchel {
namespace {

constexpr qsizetype maxBatchBytes = qsizetype{2} << 20;
constexpr int maxPasses = 8;
constexpr int maxFailedBatches = 4;
constexpr int maxKeyChanges = 6;
constexpr int maxTasks = 24;
constexpr size_t manyDocuments = 100;
// A save waits while one transaction takes so many in.
constexpr qsizetype documentsAtATime = 500;

} // namespace

Round::Round(Store& store, Remote& remote, KeyRing& keys, RemoteBinding binding, const FlusherId& flusher,
             Observer observer)
    : store_(store), remote_(remote), keys_(keys), binding_(std::move(binding)), flusher_(flusher),
      observer_(std::move(observer)), deadline_(store.environment().clock->monotonic() + flushBudget),
      limits_{remote.traits().batchOperations, maxBatchBytes, 0} {}

void Round::start(Delays delays, Keys keys, SendingPace* pace) {
    pace_ = pace;
    bool hasRetries = false;
    bool hasWork = false;
    if (!step([&](StoreTransaction& store) {
            Outbox outbox(store);
            if (delays == Delays::Cancel) {
                outbox.cancelDelays();
                Blobs(store).cancelDelays();
            }
            // Left by a round of this flusher that was abandoned.
            outbox.voidLeasesOf(flusher_);
            hasRetries = outbox.hasRetries();
            hasWork = outbox.nextDue() == 0s;
        })) {
        return;
    }
    // Before a retry, the feed shows whether the remote or the batch was at fault, and a write that keeps
    // failing cannot starve it. With no cursor, it spares sending what the remote already has.
    if (hasRetries || !binding_.cursor || remote_.traits().arrival == Arrival::AnyOrder) {
        pull();
    } else if (keys == Keys::InDoubt && hasWork) {
        remote_.listKeys(binding_, [this](const Reply<RemoteKeys>& onRemote) {
            if (!onRemote) {
                fail(onRemote.error());
            } else if (acceptKeys(*onRemote)) {
                beginPass();
            }
        });
    } else {
        beginPass();
    }
}

void Round::beginPass() {
    ++passes_;
    if (step([&](StoreTransaction& store) { limits_.lastPosition = Outbox(store).lastPosition(); })) {
        push();
    }
}

void Round::push() {
    if (isOverBudget()) {
        finish({});
        return;
    }
    Claim claimed;
    if (step([&](StoreTransaction& store) { claimed = claim(store); })) {
        claimed.batch.empty() ? pull() : send(claimed);
    }
}

Round::Claim Round::claim(StoreTransaction& store) {
    return {binding_, maySend(binding_, keys_) ? Outbox(store).claim(binding_, flusher_, limits_)
                                               : std::vector<Operation>()};
}

void Round::send(const Claim& claimed) {
    prepareFor(claimed.batch.size());
    remote_.push(claimed.asked, claimed.batch, [this, claimed](Reply<std::vector<PushResult>> reply) {
        if (!reply) {
            if (catchUp()) {
                pushFailed(claimed.batch, reply.error());
            }
            return;
        }
        if (behind_ && !catchUp()) {
            return;
        }
        note(claimed, *reply);
        behind_ = {claimed, *std::move(reply)};
        if (ahead_ && !isOverBudget() && maySendAhead()) {
            send(*std::exchange(ahead_, std::nullopt));
        } else if (catchUp()) {
            push();
        }
    });
    if (claimed.batch.size() >= manyDocuments) {
        remote_.whileRemoteWorks([this] { workAhead(); });
    }
}

void Round::note(const Claim& claimed, std::span<PushResult> results) {
    remoteAnswers_ = true;
    itemFailuresInARow_ = 0;
    for (size_t index = 0; index < results.size(); ++index) {
        traffic_.rejected += std::holds_alternative<Rejected>(results[index]) ? 1 : 0;
        if (auto* accepted = std::get_if<Accepted>(&results[index])) {
            ++traffic_.sent;
            if (pace_ != nullptr && results.size() < manyDocuments) {
                accepted->pause = std::max(accepted->pause, pace_->pauseAfter(claimed.batch[index]));
            }
        }
    }
}

// If this fails, so does the next step, which then ends the round with no request under way.
void Round::workAhead() {
    Claim claimed;
    const auto worked = tryStep([&](StoreTransaction& store) {
        if (behind_) {
            applyPushResults(store, behind_->claim.asked, behind_->claim.batch, behind_->results);
        }
        claimed = claim(store);
    });
    if (worked && *worked) {
        behind_.reset();
        ahead_ = claimed.batch.empty() ? std::nullopt : std::optional(claimed);
        observer_.storeChanged();
    }
}

// Since it was claimed, one of its notes may have been locked or erased, or encryption turned on.
bool Round::maySendAhead() {
    bool isHeld = false;
    const auto checked = tryStep([&](StoreTransaction& store) {
        Outbox outbox(store);
        isHeld = maySend(binding_, keys_) && std::ranges::all_of(ahead_->batch, [&](const Operation& each) {
                     return outbox.holds(each);
                 });
    });
    return checked && *checked && isHeld;
}

// Takes in the answer that is left, and gives back the batch that was made ready.
bool Round::catchUp() {
    if (!behind_ && !ahead_) {
        return true;
    }
    const auto behind = std::exchange(behind_, std::nullopt);
    const auto ahead = std::exchange(ahead_, std::nullopt);
    if (!step([&](StoreTransaction& store) {
            if (behind) {
                applyPushResults(store, behind->claim.asked, behind->claim.batch, behind->results);
            }
            if (ahead) {
                Outbox(store).giveBack(ahead->batch);
            }
        })) {
        return false;
    }
    observer_.storeChanged();
    return true;
}

void Round::pushFailed(const std::vector<Operation>& batch, const Failure& failure) {
    if (failure.kind == Failure::Kind::BatchTooLarge) {
        limits_.operations = static_cast<int>(batch.size() + 1) / 2;
        if (step([&](StoreTransaction& store) { Outbox(store).voidLeasesOf(flusher_); })) {
            push();
        }
    } else if (batch.size() == 1 && blamesItem(failure)) {
        if (step([&](StoreTransaction& store) {
                if (Outbox(store).holds(batch.front())) {
                    postpone(store, batch.front().document, failure);
                }
            })) {
            push();
        }
    } else {
        const auto answers = remoteAnswers_ && failure.kind != Failure::Kind::Blocked
                                 ? RemoteAnswers::Yes
                                 : RemoteAnswers::NotKnown;
        // The strike makes the next batches smaller, so a few more tries single the culprit out.
        const bool narrows = batch.size() > 1 && remoteAnswers_ && failure.kind == Failure::Kind::Unknown &&
                             !failure.retryAfter && ++failedBatches_ <= maxFailedBatches;
        if (step([&](StoreTransaction& store) { applyFailedBatch(store, batch, failure, answers); })) {
            narrows ? push() : fail(failure);
        }
    }
}

void Round::pull() {
    if (isOverBudget()) {
        finish({});
        return;
    }
    hasCaughtUp_ = false;
    remote_.pull(binding_, [this, asked = binding_](Reply<Page> page) {
        if (!page) {
            fail(page.error());
            return;
        }
        remoteAnswers_ = true;
        if (!page->keys || acceptKeys(*page->keys)) {
            take(asked, *std::move(page));
        }
    });
}

// The newest documents come ahead of the feed and again in it, and count once.
int Round::countArrivals(const RemoteBinding& asked, const Page& page) {
    int count = 0;
    for (const RemoteDocument& document : page.documents) {
        count += firstPage_.contains(document.id) ? 0 : 1;
        if (!asked.cursor && page.more) {
            firstPage_.insert(document.id);
        }
    }
    return count;
}

void Round::take(const RemoteBinding& asked, Page page) {
    const Arrival arrival = remote_.traits().arrival;
    const int arrived =
        arrival == Arrival::AnyOrder ? static_cast<int>(page.documents.size()) : countArrivals(asked, page);
    prepareFor(page.documents.size());
    while (arrival == Arrival::AnyOrder && std::ssize(page.documents) > documentsAtATime) {
        if (!step([&](StoreTransaction& store) {
                applyEarly(store, asked, std::span(page.documents).first(documentsAtATime));
            })) {
            return;
        }
        page.documents.erase(page.documents.begin(), page.documents.begin() + documentsAtATime);
    }
    bool hasChanged = false;
    if (!step([&](StoreTransaction& store) {
            const qint64 before = latestChange(store.sql);
            applyPage(store, asked, page, arrival);
            hasChanged = latestChange(store.sql) != before;
        })) {
        return;
    }
    if (arrived > 0 || hasChanged) {
        traffic_.received += arrived;
        observer_.storeChanged();
    }
    hasCaughtUp_ = !page.more && binding_.cursor == page.cursor;
    if (!hasCaughtUp_) {
        pull();
    } else if (binding_.isSwitchingKeys()) {
        cleanUp(std::nullopt);
    } else if (passes_ == 0) {
        beginPassIfNeeded();
    } else {
        verify();
    }
}

bool Round::acceptKeys(const RemoteKeys& onRemote) {
    using Next = KeyReconciliation::Next;
    if (!onRemote.isEncrypted && binding_.encryption == Encryption::Off) {
        return true;
    }
    KeyReconciliation reconciled;
    if (!step([&](StoreTransaction& store) { reconciled = reconcileKeys(store, keys_, onRemote); })) {
        return false;
    }
    if (reconciled.next == Next::AskForPassphrase) {
        finish({SyncOutcome::Locked, passphraseNeeded(reconciled.missing)});
    } else if (reconciled.next != Next::Proceed && ++keyChanges_ > maxKeyChanges) {
        finish({SyncOutcome::Failed, Message::tr("The remote does not keep the library's key files.")});
    } else if (reconciled.next == Next::ChangeRemote) {
        remote_.changeKeys(binding_, reconciled.change,
                           [this](const Reply<Done>& changed) { changed ? pull() : fail(changed.error()); });
    } else if (reconciled.next == Next::ReadAgain) {
        passes_ = 0;
        pull();
    }
    return reconciled.next == Next::Proceed;
}

void Round::verify() {
    std::optional<DocumentId> document;
    if (!step([&](StoreTransaction& store) { document = Outbox(store).nextUnverified(); })) {
        return;
    }
    if (!document) {
        beginPassIfNeeded();
        return;
    }
    if (isOverBudget()) {
        finish({});
        return;
    }
    remote_.fetch(binding_, *document, [this, id = *document, asked = binding_](const Reply<Lookup>& lookup) {
        if (lookup) {
            itemFailuresInARow_ = 0;
        } else if (!blamesItem(lookup.error())) {
            fail(lookup.error());
            return;
        }
        if (step([&](StoreTransaction& store) {
                lookup ? applyLookup(store, asked, id, *lookup) : postpone(store, id, lookup.error());
            })) {
            observer_.storeChanged();
            verify();
        }
    });
}

void Round::beginPassIfNeeded() {
    std::optional<Duration> nextDue;
    if (!step([&](StoreTransaction& store) { nextDue = Outbox(store).nextDue(); })) {
        return;
    }
    if (nextDue == 0s && passes_ < maxPasses) {
        beginPass();
    } else if (nextDue == 0s && traffic_.sent == 0 && traffic_.received == 0) {
        finish({SyncOutcome::Failed,
                Message::tr("The server keeps answering that this device's changes are out of "
                            "date. A proxy may be altering the requests.")});
    } else {
        cleanUp(nextDue);
    }
}

void Round::cleanUp(std::optional<Duration> nextDue) {
    const bool isStarting = binding_.isSwitchingKeys();
    const auto normalised = [this, isStarting, nextDue](const Reply<Done>& done) {
        if (done) {
            pull();
        } else if (isStarting || done.error().kind == Failure::Kind::Unreachable ||
                   (done.error().origin && done.error().origin->cause == Cause::Throttled)) {
            fail(done.error());
        } else if (step([&](StoreTransaction& store) { warnOfLeftovers(store, done.error()); })) {
            // Maintenance holds no edit up.
            finish({.lastOutcome = SyncOutcome::Reached, .nextDue = nextDue});
        }
    };

    if ((isStarting || ++tasks_ <= maxTasks) && remote_.cleanUp(binding_, normalised)) {
        return;
    }
    if (!isStarting) {
        finish({.lastOutcome = SyncOutcome::Reached, .nextDue = nextDue});
    } else if (step([&](StoreTransaction& store) {
                   if (binding_.isSwitchingKeys()) {
                       finishSwitchingKeys(store, keys_);
                   }
               })) {
        passes_ = 0;
        pull();
    }
}

void Round::prepareFor(size_t documents) {
    if (documents >= manyDocuments && !bulkWork_) {
        bulkWork_ = store_.beginBulkWork();
    }
}

bool Round::isOverBudget() const {
    return store_.environment().clock->monotonic() >= deadline_;
}

bool Round::blamesItem(const Failure& failure) {
    const bool isUndecided =
        failure.kind == Failure::Kind::Unknown || failure.kind == Failure::Kind::Unreachable;
    return isUndecided && remoteAnswers_ && !failure.retryAfter && ++itemFailuresInARow_ < 2;
}

void Round::fail(const Failure& failure) {
    if (failure.kind == Failure::Kind::Diverged && !std::exchange(startedOver_, true)) {
        const RemoteBinding asked = binding_;
        if (step([&](StoreTransaction& store) { applyDivergence(store, asked); })) {
            observer_.storeChanged();
            passes_ = 0;
            pull();
        }
        return;
    }
    const SyncOutcome lastOutcome = failure.kind == Failure::Kind::Unreachable ? SyncOutcome::Unreachable
                                    : failure.kind == Failure::Kind::SignedOut ? SyncOutcome::SignedOut
                                                                               : SyncOutcome::Failed;
    finish({lastOutcome, failure.message, failure.retryAfter,
            failure.origin ? std::optional(failure.origin->cause) : std::nullopt});
}

void Round::finish(RoundResult result) {
    bulkWork_.reset();
    result.traffic = traffic_;
    result.hasCaughtUp = hasCaughtUp_;
    if (const Status recorded = recordOutcome(store_, binding_, result); !recorded) {
        result = {SyncOutcome::Failed, recorded.error().message};
    }
    observer_.finished(result);
}

Result<bool> Round::tryStep(const std::function<void(StoreTransaction&)>& work) {
    return store_.write([&](StoreTransaction& store) {
        const auto binding = loadBinding(store.sql);
        if (!binding || binding->credential != binding_.credential || binding->keyRing != binding_.keyRing) {
            return false;
        }
        binding_ = *binding;
        work(store);
        binding_ = *loadBinding(store.sql);
        return true;
    });
}

bool Round::step(const std::function<void(StoreTransaction&)>& work) {
    const auto stillSignedIn = tryStep(work);
    if (!stillSignedIn) {
        finish({SyncOutcome::Failed, stillSignedIn.error().message});
    } else if (!*stillSignedIn) {
        finish({});
    }
    return stillSignedIn && *stillSignedIn;
}

Status recordOutcome(Store& store, const RemoteBinding& asked, const RoundResult& result) {
    return store.write([&](StoreTransaction& transaction) {
        if (auto binding = loadBinding(transaction.sql);
            binding && binding->credential == asked.credential && binding->keyRing == asked.keyRing) {
            binding->lastOutcome = result.lastOutcome;
            binding->lastError = result.error;
            const bool holdsChangesUp =
                isFailure(result.lastOutcome) && Outbox(transaction).counts().pending > 0;
            binding->failedRounds = holdsChangesUp ? binding->failedRounds + 1 : 0;
            saveBinding(transaction.sql, *binding);
            // An entry with a back-off of its own fails without failing the round.
            const QString error =
                result.error.isEmpty() && result.nextDue ? Outbox(transaction).lastError() : result.error;
            logRound(transaction, result.lastOutcome, result.traffic, error);
        }
    });
}

} // namespace satchel
