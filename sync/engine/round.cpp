#include "sync/engine/round.h"

#include "sync/engine/settlement.h"
#include "sync/store/blobs.h"
#include "sync/store/encryption.h"

namespace satchel {
namespace {

constexpr qsizetype maxBatchBytes = qsizetype{2} << 20;
constexpr int maxPasses = 8;
constexpr int maxFailedBatches = 4;
constexpr int maxKeyChanges = 6;
constexpr int maxChores = 24;
// A save waits while one transaction takes so many in.
constexpr qsizetype documentsAtATime = 500;

} // namespace

Round::Round(Store& store, Remote& remote, KeyRing& keys, Link link, const FlusherId& flusher,
             Observer observer)
    : store_(store), remote_(remote), keys_(keys), link_(std::move(link)), flusher_(flusher),
      observer_(std::move(observer)), deadline_(store.environment().clock->monotonic() + flushBudget),
      limits_{remote.traits().batchOperations, maxBatchBytes, 0} {}

void Round::start(Delays delays, Keys keys) {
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
    if (hasRetries || !link_.cursor || remote_.traits().arrival == Arrival::AnyOrder) {
        pull();
    } else if (keys == Keys::InDoubt && hasWork && link_.encryption == Encryption::Off) {
        remote_.listKeys(link_, [this](const Reply<RemoteKeys>& onRemote) {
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
    std::vector<Operation> batch;
    if (!step([&](StoreTransaction& store) {
            if (maySend(link_, keys_)) {
                batch = Outbox(store).claim(link_, flusher_, limits_);
            }
        })) {
        return;
    }
    if (batch.empty()) {
        pull();
        return;
    }
    remote_.push(link_, batch, [this, batch, asked = link_](const Reply<std::vector<Verdict>>& reply) {
        if (!reply) {
            pushFailed(batch, reply.error());
            return;
        }
        remoteAnswers_ = true;
        itemFailuresInARow_ = 0;
        for (const Verdict& verdict : *reply) {
            traffic_.sent += std::holds_alternative<Accepted>(verdict) ? 1 : 0;
            traffic_.rejected += std::holds_alternative<Refused>(verdict) ? 1 : 0;
        }
        if (step([&](StoreTransaction& store) { settleVerdicts(store, asked, batch, *reply); })) {
            observer_.storeChanged();
            push();
        }
    });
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
        if (step([&](StoreTransaction& store) { settleFailedBatch(store, batch, failure, answers); })) {
            narrows ? push() : fail(failure);
        }
    }
}

void Round::pull() {
    if (isOverBudget()) {
        finish({});
        return;
    }
    remote_.pull(link_, [this, asked = link_](Reply<Page> page) {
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

void Round::take(const Link& asked, Page page) {
    const Arrival arrival = remote_.traits().arrival;
    const auto arrived = static_cast<int>(page.documents.size());
    while (arrival == Arrival::AnyOrder && std::ssize(page.documents) > documentsAtATime) {
        if (!step([&](StoreTransaction& store) {
                settleEarly(store, asked, std::span(page.documents).first(documentsAtATime));
            })) {
            return;
        }
        page.documents.erase(page.documents.begin(), page.documents.begin() + documentsAtATime);
    }
    bool hasChanged = false;
    if (!step([&](StoreTransaction& store) {
            const qint64 before = latestChange(store.sql);
            settlePage(store, asked, page, arrival);
            hasChanged = latestChange(store.sql) != before;
        })) {
        return;
    }
    if (arrived > 0 || hasChanged) {
        traffic_.received += arrived;
        observer_.storeChanged();
    }
    if (page.more || link_.cursor != page.cursor) {
        pull();
    } else if (link_.encryption == Encryption::Starting) {
        tidy(std::nullopt);
    } else if (passes_ == 0) {
        beginPassIfNeeded();
    } else {
        verify();
    }
}

bool Round::acceptKeys(const RemoteKeys& onRemote) {
    using Next = KeysSettled::Next;
    if (!onRemote.isEncrypted && link_.encryption == Encryption::Off) {
        return true;
    }
    KeysSettled settled;
    if (!step([&](StoreTransaction& store) { settled = settleKeys(store, keys_, onRemote); })) {
        return false;
    }
    if (settled.next == Next::AskForPassphrase) {
        finish({Contact::Locked, passphraseNeeded(keys_)});
    } else if (settled.next != Next::Proceed && ++keyChanges_ > maxKeyChanges) {
        finish({Contact::Failed, Message::tr("The remote does not keep the library's key files.")});
    } else if (settled.next == Next::ChangeRemote) {
        remote_.changeKeys(link_, settled.change,
                           [this](const Reply<Done>& changed) { changed ? pull() : fail(changed.error()); });
    } else if (settled.next == Next::ReadAgain) {
        passes_ = 0;
        pull();
    }
    return settled.next == Next::Proceed;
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
    remote_.fetch(link_, *document, [this, id = *document, asked = link_](const Reply<Lookup>& lookup) {
        if (lookup) {
            itemFailuresInARow_ = 0;
        } else if (!blamesItem(lookup.error())) {
            fail(lookup.error());
            return;
        }
        if (step([&](StoreTransaction& store) {
                lookup ? settleLookup(store, asked, id, *lookup) : postpone(store, id, lookup.error());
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
    } else if (nextDue == 0s && traffic_.sent == 0) {
        finish(
            {Contact::Failed, Message::tr("The server keeps answering that this device's changes are out of "
                                          "date. A proxy may be altering the requests.")});
    } else {
        tidy(nextDue);
    }
}

void Round::tidy(std::optional<Duration> nextDue) {
    const bool isStarting = link_.encryption == Encryption::Starting;
    const auto tidied = [this, isStarting, nextDue](const Reply<Done>& done) {
        if (done) {
            pull();
        } else if (isStarting || done.error().kind == Failure::Kind::Unreachable) {
            fail(done.error());
        } else if (step([&](StoreTransaction& store) { warnOfLeftovers(store, done.error()); })) {
            // Upkeep holds no edit up.
            finish({.contact = Contact::Reached, .nextDue = nextDue});
        }
    };

    if ((isStarting || ++chores_ <= maxChores) && remote_.tidy(link_, tidied)) {
        return;
    }
    if (!isStarting) {
        finish({.contact = Contact::Reached, .nextDue = nextDue});
    } else if (step([&](StoreTransaction& store) {
                   if (link_.encryption == Encryption::Starting) {
                       enforceEncryption(store);
                       changeLink(store.sql, [this](Link& link) { link.keysInUse = keys_.ids(); });
                   }
               })) {
        pull();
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
        const Link asked = link_;
        if (step([&](StoreTransaction& store) { settleDivergence(store, asked); })) {
            observer_.storeChanged();
            passes_ = 0;
            pull();
        }
        return;
    }
    const Contact contact = failure.kind == Failure::Kind::Unreachable ? Contact::Unreachable
                            : failure.kind == Failure::Kind::SignedOut ? Contact::SignedOut
                                                                       : Contact::Failed;
    finish({contact, failure.message, failure.retryAfter});
}

void Round::finish(RoundResult result) {
    result.traffic = traffic_;
    if (const Status recorded = recordContact(store_, link_, result); !recorded) {
        result = {Contact::Failed, recorded.error().message};
    }
    observer_.finished(result);
}

bool Round::step(const std::function<void(StoreTransaction&)>& work) {
    const auto stillSignedIn = store_.write([&](StoreTransaction& store) {
        const auto link = loadLink(store.sql);
        if (!link || link->credential != link_.credential || link->keyRing != link_.keyRing) {
            return false;
        }
        link_ = *link;
        work(store);
        link_ = *loadLink(store.sql);
        return true;
    });
    if (!stillSignedIn) {
        finish({Contact::Failed, stillSignedIn.error().message});
    } else if (!*stillSignedIn) {
        finish({});
    }
    return stillSignedIn && *stillSignedIn;
}

Status recordContact(Store& store, const Link& asked, const RoundResult& result) {
    return store.write([&](StoreTransaction& transaction) {
        if (auto link = loadLink(transaction.sql);
            link && link->credential == asked.credential && link->keyRing == asked.keyRing) {
            link->contact = result.contact;
            link->lastError = result.error;
            const bool holdsChangesUp = isFailure(result.contact) && Outbox(transaction).counts().pending > 0;
            link->failedRounds = holdsChangesUp ? link->failedRounds + 1 : 0;
            saveLink(transaction.sql, *link);
            // An entry with a back-off of its own fails without failing the round.
            const QString error =
                result.error.isEmpty() && result.nextDue ? Outbox(transaction).lastError() : result.error;
            logRound(transaction, result.contact, result.traffic, error);
        }
    });
}

} // namespace satchel
