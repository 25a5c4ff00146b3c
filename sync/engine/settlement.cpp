#include "sync/engine/settlement.h"

#include "sync/engine/backoff.h"
#include "sync/store/document.h"
#include "sync/store/encryption.h"

namespace satchel {
namespace {

std::optional<Link> linkIfUnchanged(StoreTransaction& store, const Link& asked) {
    auto link = loadLink(store.sql);
    return link && link->epoch == asked.epoch ? link : std::nullopt;
}

void see(Link& link, const std::optional<Mark>& mark) {
    if (mark && (!link.seen || mark->sequence > link.seen->sequence)) {
        link.seen = mark;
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

QString explain(const Refusal& refusal) {
    switch (refusal.reason) {
    case Refusal::Reason::Plain:
        return Message::tr("The server holds an unencrypted version of %1, which Satchel refused.");
    case Refusal::Reason::UnknownKey:
        return Message::tr("The server's version of %1 is under a key that this library does not have, so "
                           "Satchel refused it.");
    case Refusal::Reason::Altered:
        break;
    }
    return Message::tr(
        "The server's version of %1 was altered, or swapped for another, so Satchel refused it.");
}

void refuse(StoreTransaction& store, const Link& link, const Refusal& refusal) {
    const QString reason = explain(refusal).arg(refusal.document.text());
    // This device has that revision or a successor, so replacing it loses nothing.
    const bool isHeld = RevisionLog(store, refusal.document).knows(refusal.revision);
    if (isHeld && (!link.isReplacingPlain || refusal.reason != Refusal::Reason::Plain)) {
        warn(store, reason);
    }
    if (refusal.reason == Refusal::Reason::Plain) {
        notePlainData(store.sql);
    }
    Document(store, refusal.document).refuse(refusal.etag, isHeld ? QString() : reason);
}

void receive(StoreTransaction& store, const Link& link, const RemoteDocument& version, Arrival arrival) {
    Document document(store, version.id);
    const bool isDoubted = link.encryption == Encryption::On && arrival == Arrival::InOrder;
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

void warnOfRollback(StoreTransaction& store, const Link& link) {
    if (link.encryption == Encryption::On) {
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

void settleVerdicts(StoreTransaction& store, const Link& asked, std::span<const Operation> batch,
                    std::span<const Verdict> verdicts) {
    auto link = linkIfUnchanged(store, asked);
    if (!link) {
        return;
    }
    Outbox outbox(store);
    for (size_t index = 0; index < batch.size(); ++index) {
        const Operation& operation = batch[index];
        const Verdict& verdict = verdicts[index];
        if (!outbox.holds(operation)) {
            continue;
        }
        if (const auto* accepted = std::get_if<Accepted>(&verdict)) {
            Document(store, operation.document).acknowledge(operation.envelope.revision, accepted->etag);
            see(*link, accepted->mark);
            if (accepted->feedStep && link->cursor == accepted->feedStep->first) {
                link->cursor = accepted->feedStep->second;
            }
        } else if (const auto* refused = std::get_if<Refused>(&verdict)) {
            reject(store, operation, refused->reason);
        } else if (const auto* failure = std::get_if<Failure>(&verdict)) {
            failure->kind == Failure::Kind::Blocked ? awaitRoom(store, operation, *failure)
                                                    : postpone(store, operation.document, *failure);
        } else {
            outbox.put(operation.document, EntryState::Unverified, std::nullopt);
        }
    }
    saveLink(store.sql, *link);
}

void settleFailedBatch(StoreTransaction& store, std::span<const Operation> batch, const Failure& failure,
                       RemoteAnswers answers) {
    Outbox outbox(store);
    for (const Operation& operation : batch) {
        if (outbox.holds(operation)) {
            const int strikes = operation.strikes + (answers == RemoteAnswers::Yes ? 1 : 0);
            outbox.recordFailure(operation.document, failure.message, strikes, 0s);
        }
    }
}

void settlePage(StoreTransaction& store, const Link& asked, const Page& page, Arrival arrival) {
    auto link = linkIfUnchanged(store, asked);
    // Another process may have pulled this page first.
    if (!link || link->cursor != asked.cursor) {
        return;
    }
    link->cursor = page.cursor;
    see(*link, page.mark);
    if (page.more) {
        // If the process dies now, the profile must not pass for synced.
        link->contact = Contact::Untried;
    }
    saveLink(store.sql, *link);
    for (const RemoteDocument& version : page.documents) {
        receive(store, *link, version, arrival);
    }
    for (const Refusal& refusal : page.refusals) {
        refuse(store, *link, refusal);
    }
    if (page.alongside) {
        page.alongside(store);
    }
}

void settleEarly(StoreTransaction& store, const Link& asked, std::span<const RemoteDocument> documents) {
    if (const auto link = linkIfUnchanged(store, asked)) {
        changeLink(store.sql, [](Link& changed) { changed.contact = Contact::Untried; });
        for (const RemoteDocument& version : documents) {
            receive(store, *link, version, Arrival::AnyOrder);
        }
    }
}

void settleLookup(StoreTransaction& store, const Link& asked, const DocumentId& document,
                  const Lookup& lookup) {
    auto link = linkIfUnchanged(store, asked);
    const auto entry = Outbox(store).find(document);
    if (!link || !entry || entry->state != EntryState::Unverified) {
        return;
    }
    see(*link, lookup.mark);
    saveLink(store.sql, *link);
    if (lookup.refusal) {
        refuse(store, *link, *lookup.refusal);
        return;
    }
    Document current(store, document);
    if (lookup.document && current.isOlderThanBase(lookup.document->envelope.revision)) {
        warnOfRollback(store, *link);
    }
    current.verify(lookup.document);
}

void settleDivergence(StoreTransaction& store, const Link& asked) {
    if (const auto link = linkIfUnchanged(store, asked)) {
        warnOfRollback(store, *link);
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
