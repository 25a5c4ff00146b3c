#include "sync/engine/settlement.h"

#include "sync/engine/backoff.h"
#include "sync/store/document.h"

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
    Outbox(store).put(operation.document, EntryState::Rejected, operation.revision, reason);
    // An edit made meanwhile may have mended the fault, and gets its own try.
    Document(store, operation.document).reconcile();
}

} // namespace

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
            Document(store, operation.document).acknowledge(operation.revision, accepted->etag);
            see(*link, accepted->mark);
            if (accepted->feedStep && link->cursor == accepted->feedStep->first) {
                link->cursor = accepted->feedStep->second;
            }
        } else if (const auto* refused = std::get_if<Refused>(&verdict)) {
            reject(store, operation, refused->reason);
        } else if (const auto* failure = std::get_if<Failure>(&verdict)) {
            postpone(store, operation.document, *failure);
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

void settlePage(StoreTransaction& store, const Link& asked, const Page& page) {
    auto link = linkIfUnchanged(store, asked);
    // Another process may have pulled this page first.
    if (!link || link->cursor != asked.cursor) {
        return;
    }
    for (const RemoteDocument& version : page.documents) {
        Document(store, version.id).receive(version);
    }
    link->cursor = page.cursor;
    see(*link, page.mark);
    if (page.more) {
        // If the process dies now, the profile must not pass for synced.
        link->contact = Contact::Untried;
    }
    saveLink(store.sql, *link);
}

void settleLookup(StoreTransaction& store, const Link& asked, const DocumentId& document,
                  const Lookup& lookup) {
    auto link = linkIfUnchanged(store, asked);
    const auto entry = Outbox(store).find(document);
    if (!link || !entry || entry->state != EntryState::Unverified) {
        return;
    }
    Document(store, document).verify(lookup.document);
    see(*link, lookup.mark);
    saveLink(store.sql, *link);
}

void settleDivergence(StoreTransaction& store, const Link& asked) {
    if (linkIfUnchanged(store, asked)) {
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
