#include "sync/engine/reply_handling.h"

#include "sync/engine/backoff.h"
#include "sync/store/document.h"
#include "sync/store/encryption.h"

namespace satchel {
namespace {

std::optional<RemoteBinding> linkIfUnchanged(StoreTransaction& store, const RemoteBinding& asked) {
    auto binding = loadBinding(store.sql);
    return binding && binding->epoch == asked.epoch ? binding : std::nullopt;
}

void see(RemoteBinding& binding, const std::optional<CommitMark>& mark) {
    if (mark && (!binding.seen || mark->sequence > binding.seen->sequence)) {
        binding.seen = mark;
    }
}

void reject(StoreTransaction& store, const Operation& operation, const QString& reason) {
    Outbox(store).put(operation.document, EntryState::Rejected, operation.envelope.revision, reason);
    // An edit made meanwhile may have mended the fault, and gets its own try.
    Document(store, operation.document).reconcile();
}

// The remote has no room for the operation, and has certainly not applied it.
void awaitRoom(StoreTransaction& store, const Operation& operation, const Failure& failure) {
    Outbox outbox(store);
    if (Document(store, operation.document).sendable() != operation.envelope.revision) {
        // What was written since may be smaller, and must not wait behind this.
        outbox.put(operation.document, EntryState::Unverified, std::nullopt);
        return;
    }
    const int attempts = outbox.find(operation.document)->attempts;
    outbox.recordFailure(operation.document, failure.message, strikesWhenStuck,
                         backoffDelay(attempts, failure.retryAfter, *store.environment.random));
}

QString explain(const UntrustedVersion& refusal) {
    switch (refusal.reason) {
    case UntrustedVersion::Reason::Plain:
        return Message::tr("The server holds an unencrypted version of %1, which Satchel refused.");
    case UntrustedVersion::Reason::RetiredKey:
        return Message::tr(
            "The server's version of %1 is under a key that was replaced, so Satchel refused it.");
    case UntrustedVersion::Reason::UnknownKey:
        return Message::tr("The server's version of %1 is under a key that this library does not have, so "
                           "Satchel refused it.");
    case UntrustedVersion::Reason::Altered:
        break;
    }
    return Message::tr(
        "The server's version of %1 was altered, or swapped for another, so Satchel refused it.");
}

void refuse(StoreTransaction& store, const RemoteBinding& binding, const UntrustedVersion& refusal) {
    const QString reason = explain(refusal).arg(refusal.document.text());
    // This device has that revision or a successor, so replacing it loses nothing.
    const bool isHeld = RevisionLog(store, refusal.document).knows(refusal.revision);
    const bool isUnprotected = refusal.reason <= UntrustedVersion::Reason::RetiredKey;
    if (isHeld && (!binding.isReplacingCopies || !isUnprotected)) {
        warn(store, reason);
    }
    if (isUnprotected) {
        noteUnprotectedData(store.sql);
    }
    Document(store, refusal.document).refuse(refusal.etag, isHeld ? QString() : reason);
}

void receive(StoreTransaction& store, const RemoteBinding& binding, const RemoteDocument& version,
             Arrival arrival) {
    Document document(store, version.id);
    const bool isDoubted = binding.encryption == Encryption::On && arrival == Arrival::InOrder;
    if (isDoubted && document.cannotPlace(version.envelope)) {
        // The feed gives each part of the graph once, and a part was refused. A read gives it whole.
        Outbox(store).put(version.id, EntryState::Unverified, std::nullopt);
        return;
    }
    const bool looksRolledBack = isDoubted && document.isOlderThanBase(version.envelope.revision);
    document.receive(version, arrival);
    // The page may only have crossed an acknowledgement, so a read decides.
    if (looksRolledBack && !Outbox(store).find(version.id)) {
        Outbox(store).put(version.id, EntryState::Unverified, std::nullopt);
    }
}

void warnOfRollback(StoreTransaction& store, const RemoteBinding& binding) {
    if (binding.encryption == Encryption::On) {
        warn(store, rollbackWarning());
    }
}

} // namespace

QString rollbackWarning() {
    return Message::tr("The remote had lost changes, or held older data than this device has seen. Satchel "
                       "keeps the newer versions, and sends them again.");
}

void warnOfLeftovers(StoreTransaction& store, const Failure& failure) {
    warn(store, Message::tr("Old files could not be cleared away.") + u' ' + failure.message);
}

void applyPushResults(StoreTransaction& store, const RemoteBinding& asked, std::span<const Operation> batch,
                      std::span<const PushResult> pushResults) {
    auto binding = linkIfUnchanged(store, asked);
    if (!binding) {
        return;
    }
    Outbox outbox(store);
    for (size_t index = 0; index < batch.size(); ++index) {
        const Operation& operation = batch[index];
        const PushResult& pushResult = pushResults[index];
        if (!outbox.holds(operation)) {
            continue;
        }
        if (const auto* accepted = std::get_if<Accepted>(&pushResult)) {
            if (accepted->pause > 0s) {
                outbox.pause(operation.document, accepted->pause);
            }
            Document(store, operation.document).acknowledge(operation.envelope.revision, accepted->etag);
            see(*binding, accepted->mark);
            if (accepted->feedStep && binding->cursor == accepted->feedStep->first) {
                binding->cursor = accepted->feedStep->second;
            }
        } else if (const auto* refused = std::get_if<Rejected>(&pushResult)) {
            reject(store, operation, refused->reason);
        } else if (const auto* failure = std::get_if<Failure>(&pushResult)) {
            failure->kind == Failure::Kind::Blocked ? awaitRoom(store, operation, *failure)
                                                    : postpone(store, operation.document, *failure);
        } else {
            outbox.put(operation.document, EntryState::Unverified, std::nullopt);
        }
    }
    saveBinding(store.sql, *binding);
}

void applyFailedBatch(StoreTransaction& store, std::span<const Operation> batch, const Failure& failure,
                      RemoteAnswers answers) {
    Outbox outbox(store);
    for (const Operation& operation : batch) {
        if (outbox.holds(operation)) {
            const int strikes = operation.strikes + (answers == RemoteAnswers::Yes ? 1 : 0);
            outbox.recordFailure(operation.document, failure.message, strikes, 0s);
        }
    }
}

void applyPage(StoreTransaction& store, const RemoteBinding& asked, const Page& page, Arrival arrival) {
    auto binding = linkIfUnchanged(store, asked);
    // Another process may have pulled this page first.
    if (!binding || binding->cursor != asked.cursor) {
        return;
    }
    binding->cursor = page.cursor;
    see(*binding, page.mark);
    if (page.more) {
        // If the process dies now, the profile must not pass for synced.
        binding->lastOutcome = SyncOutcome::Untried;
    }
    saveBinding(store.sql, *binding);
    for (const RemoteDocument& version : page.documents) {
        receive(store, *binding, version, arrival);
    }
    for (const UntrustedVersion& refusal : page.refusals) {
        refuse(store, *binding, refusal);
    }
    if (page.alongside) {
        page.alongside(store);
    }
}

void applyEarly(StoreTransaction& store, const RemoteBinding& asked,
                std::span<const RemoteDocument> documents) {
    if (const auto binding = linkIfUnchanged(store, asked)) {
        changeBinding(store.sql, [](RemoteBinding& changed) { changed.lastOutcome = SyncOutcome::Untried; });
        for (const RemoteDocument& version : documents) {
            receive(store, *binding, version, Arrival::AnyOrder);
        }
    }
}

void applyLookup(StoreTransaction& store, const RemoteBinding& asked, const DocumentId& document,
                 const Lookup& lookup) {
    auto binding = linkIfUnchanged(store, asked);
    const auto entry = Outbox(store).find(document);
    if (!binding || !entry || entry->state != EntryState::Unverified) {
        return;
    }
    see(*binding, lookup.mark);
    saveBinding(store.sql, *binding);
    if (lookup.refusal) {
        refuse(store, *binding, *lookup.refusal);
        return;
    }
    Document current(store, document);
    if (lookup.document && current.isOlderThanBase(lookup.document->envelope.revision)) {
        warnOfRollback(store, *binding);
    }
    current.verify(lookup.document);
}

void applyDivergence(StoreTransaction& store, const RemoteBinding& asked) {
    if (const auto binding = linkIfUnchanged(store, asked)) {
        warnOfRollback(store, *binding);
        startOver(store);
    }
}

void postpone(StoreTransaction& store, const DocumentId& document, const Failure& failure) {
    Outbox outbox(store);
    const auto entry = outbox.find(document);
    if (entry && (entry->state == EntryState::Frozen || entry->state == EntryState::Unverified)) {
        const int strikes = entry->strikes + 1;
        outbox.recordFailure(document, failure.message, strikes,
                             backoffDelay(strikes, failure.retryAfter, *store.environment.random));
    }
}

} // namespace satchel
