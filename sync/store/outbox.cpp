#include "sync/store/outbox.h"

#include "sync/store/blobs.h"
#include "sync/store/document.h"
#include "sync/support/json.h"

namespace satchel {
namespace {

// A retry due later than this was timed by a clock that has since been set back.
constexpr Duration longestDelay = 1h;
// After this many strikes an entry travels alone.
constexpr int strikesToIsolate = 3;
constexpr qsizetype bytesPerAncestor = 100;

} // namespace

std::optional<OutboxEntry> Outbox::find(const DocumentId& document) {
    OutboxEntry entry{.document = document};
    Rows rows =
        store_.sql.query("SELECT state, revision, operation, attempts, strikes, last_error, next_attempt "
                         "FROM outbox WHERE document = ?",
                         document);
    if (!rows.nextInto(entry.state, entry.revision, entry.operation, entry.attempts, entry.strikes,
                       entry.lastError, entry.nextAttempt)) {
        return std::nullopt;
    }
    return entry;
}

OutboxCounts Outbox::counts() {
    OutboxCounts counts;
    // A library that never syncs has an open entry for every note. SQLite counts a whole table much faster.
    store_.sql
        .query("SELECT (SELECT count(*) FROM outbox) - (SELECT count(*) FROM outbox WHERE state > ?), "
               "(SELECT count(DISTINCT document) FROM conflicts), "
               "(SELECT count(*) FROM outbox WHERE state IN (?, ?) AND strikes >= ?), "
               "count(*), count(*) - count(revision) FROM outbox WHERE state = ?",
               EntryState::Unverified, EntryState::Frozen, EntryState::Unverified, strikesWhenStuck,
               EntryState::Rejected)
        .nextInto(counts.pending, counts.conflicts, counts.stuck, counts.rejected, counts.unreadable);
    const BlobCounts blobs = Blobs(store_).counts();
    counts.pending += blobs.unsent;
    counts.stuck += blobs.stuck;
    counts.awaitedBlobs = blobs.awaited;
    counts.failedBlobs = blobs.failed;
    return counts;
}

std::vector<OutboxEntry> Outbox::mostPressing(int limit) {
    std::vector<OutboxEntry> entries;
    for (const DocumentId& document :
         store_.sql.column<DocumentId>("SELECT document FROM outbox WHERE account IS NOT NULL ORDER BY state "
                                       "DESC, strikes DESC, position LIMIT ?",
                                       limit)) {
        entries.push_back(*find(document));
    }
    return entries;
}

QString Outbox::lastError() {
    return store_.sql
        .value<QString>("SELECT last_error FROM outbox WHERE state IN (?, ?, ?) AND last_error <> '' LIMIT 1",
                        EntryState::Frozen, EntryState::Unverified, EntryState::Rejected)
        .value_or(QString());
}

std::optional<QString> Outbox::account() {
    const auto linked = boundAccount(store_.sql);
    return linked ? std::optional(linked->key()) : std::nullopt;
}

void Outbox::put(const DocumentId& document, EntryState state, const std::optional<RevisionId>& revision,
                 const QString& reason) {
    const Time now = store_.now();
    store_.sql.run("INSERT OR REPLACE INTO outbox (position, document, account, state, revision, last_error, "
                   "next_attempt) "
                   "VALUES ((SELECT position FROM outbox WHERE document = ?), ?, ?, ?, ?, ?, (SELECT until "
                   "FROM write_pauses WHERE document = ? AND ? AND "
                   "until BETWEEN ? AND ?))",
                   document, document, account(), state, revision, reason, document,
                   state == EntryState::Open, now, Time(now + api::maxWritePause));
}

void Outbox::remove(const DocumentId& document) {
    store_.sql.run("DELETE FROM outbox WHERE document = ?", document);
}

void Outbox::removeIf(const DocumentId& document, EntryState state) {
    store_.sql.run("DELETE FROM outbox WHERE document = ? AND state = ?", document, state);
}

void Outbox::addEveryDocument() {
    store_.sql.run("INSERT OR IGNORE INTO outbox (document, account, state, revision) "
                   "SELECT id, ?, ?, head FROM documents WHERE head IS NOT NULL ORDER BY changed",
                   account(), EntryState::Open);
}

std::vector<Outbox::Candidate> Outbox::candidates(const RemoteBinding& binding, const BatchLimits& limits) {
    // Suspects go last and in ever smaller batches, until the one that fails stands alone.
    const Time now = store_.now();
    Rows rows =
        store_.sql.query("SELECT position, document, state, strikes FROM outbox INDEXED BY outbox_in_order "
                         "WHERE state IN (0, 1) AND account = ? AND position <= ? "
                         "AND (next_attempt IS NULL OR next_attempt NOT BETWEEN ? AND ?) "
                         "AND (lease_expiry IS NULL OR lease_expiry NOT BETWEEN ? AND ?) "
                         "ORDER BY strikes, position LIMIT ?",
                         binding.account.key(), limits.lastPosition, now + 1ms, now + longestDelay, now + 1ms,
                         now + leaseTime, limits.operations);
    std::vector<Candidate> found;
    for (Candidate next; rows.nextInto(next.position, next.document, next.state, next.strikes);) {
        const int room = next.strikes == 0
                             ? limits.operations
                             : api::maxBatchOperations >> (3 * std::min(next.strikes, strikesToIsolate));
        if (!found.empty() && (next.strikes != found[0].strikes || std::ssize(found) >= room)) {
            break;
        }
        found.push_back(next);
    }
    return found;
}

std::vector<Operation> Outbox::claim(const RemoteBinding& binding, const FlusherId& flusher,
                                     const BatchLimits& limits) {
    stopReplayingExpiredKeys(binding.traits.keyLifetime);
    std::vector<Operation> batch;
    qsizetype bytes = 0;
    for (const Candidate& candidate : candidates(binding, limits)) {
        auto operation = candidate.state == EntryState::Open ? freeze(candidate) : loadFrozen(candidate);
        if (!operation) {
            // The disk has spoilt it. Once the remote has been read, it is made anew.
            put(candidate.document, EntryState::Unverified, std::nullopt);
            continue;
        }
        bytes += operation->envelope.payload.toUtf8().size() +
                 (bytesPerAncestor * std::ssize(operation->envelope.ancestry));
        if (!batch.empty() && (bytes > limits.bytes || operation->hasLongAncestry())) {
            break;
        }
        store_.sql.run(
            "UPDATE outbox SET attempts = attempts + 1, lease_owner = ?, lease_expiry = ? WHERE position = ?",
            flusher, store_.now() + leaseTime, candidate.position);
        operation->strikes = candidate.strikes;
        operation->flusher = flusher;
        batch.push_back(*std::move(operation));
        if (batch.back().hasLongAncestry()) {
            break;
        }
    }
    return batch;
}

Operation Outbox::freeze(const Candidate& candidate) {
    const Document current(store_, candidate.document);
    Operation operation{.id = OperationId::generate(*store_.environment.random),
                        .document = candidate.document,
                        .base = current.baseEtag(),
                        .envelope =
                            RevisionLog(store_, candidate.document).prepareToSend(*current.sendable())};
    Envelope outline = operation.envelope;
    outline.payload.clear();
    store_.sql.run(
        "UPDATE outbox SET state = ?, operation = ?, revision = ?, base_etag = ?, first_attempt = ?, "
        "envelope = ? WHERE position = ?",
        EntryState::Frozen, operation.id, outline.revision, operation.base, store_.now(),
        serialize(toJson(outline)), candidate.position);
    return operation;
}

std::optional<Operation> Outbox::loadFrozen(const Candidate& candidate) {
    Operation operation{.document = candidate.document};
    QByteArray outline;
    store_.sql
        .query("SELECT operation, base_etag, envelope FROM outbox WHERE position = ?", candidate.position)
        .nextInto(operation.id, operation.base, outline);
    auto envelope = parseEnvelope(parseObject(outline).value_or(QJsonObject()));
    const auto kept =
        envelope ? RevisionLog(store_, candidate.document).envelopeOf(envelope->revision) : std::nullopt;
    if (!kept || kept->payload.isEmpty()) {
        return std::nullopt;
    }
    operation.envelope = *std::move(envelope);
    operation.envelope.payload = kept->payload;
    return operation;
}

void Outbox::stopReplayingExpiredKeys(Duration keyLifetime) {
    // The margin allows for the request's journey, and for clocks that run at different rates.
    const Time oldest = store_.now() - keyLifetime * 9 / 10;
    for (const DocumentId& document :
         store_.sql.column<DocumentId>("SELECT document FROM outbox WHERE state = ? AND first_attempt < ?",
                                       EntryState::Frozen, oldest)) {
        put(document, EntryState::Unverified, std::nullopt);
    }
}

bool Outbox::holds(const Operation& operation) {
    return store_.sql
        .value<bool>("SELECT 1 FROM outbox WHERE document = ? AND operation = ? AND lease_owner = ?",
                     operation.document, operation.id, operation.flusher)
        .has_value();
}

void Outbox::giveBack(std::span<const Operation> batch) {
    for (const Operation& operation : batch) {
        store_.sql.run("UPDATE outbox SET attempts = attempts - 1, lease_owner = NULL, lease_expiry = NULL "
                       "WHERE document = ? AND operation = ? AND lease_owner = ?",
                       operation.document, operation.id, operation.flusher);
    }
}

void Outbox::voidLeases() {
    store_.sql.run("UPDATE outbox SET lease_owner = NULL, lease_expiry = NULL WHERE state = ? AND "
                   "lease_owner IS NOT NULL",
                   EntryState::Frozen);
}

void Outbox::voidLeasesOf(const FlusherId& flusher) {
    store_.sql.run(
        "UPDATE outbox SET lease_owner = NULL, lease_expiry = NULL WHERE state = ? AND lease_owner = ?",
        EntryState::Frozen, flusher);
}

void Outbox::recordFailure(const DocumentId& document, const QString& error, int strikes, Duration delay) {
    store_.sql.run("UPDATE outbox SET last_error = ?, strikes = ?, next_attempt = ?, lease_owner = NULL, "
                   "lease_expiry = NULL WHERE document = ?",
                   error, strikes,
                   delay > 0s ? std::optional(store_.now() + std::min(delay, longestDelay)) : std::nullopt,
                   document);
}

void Outbox::pause(const DocumentId& document, Duration pause) {
    store_.sql.run("DELETE FROM write_pauses WHERE until < ?", store_.now());
    store_.sql.run("INSERT OR REPLACE INTO write_pauses (document, until) VALUES (?, ?)", document,
                   Time(store_.now() + std::min(pause, api::maxWritePause)));
}

void Outbox::cancelDelays() {
    store_.sql.run("DELETE FROM write_pauses WHERE until >= ?", store_.now());
    store_.sql.run("UPDATE outbox SET next_attempt = NULL WHERE state <= ? AND next_attempt IS NOT NULL",
                   EntryState::Unverified);
}

qint64 Outbox::lastPosition() {
    return store_.sql.value<qint64>("SELECT max(position) FROM outbox").value_or(0);
}

bool Outbox::isEmpty() {
    return lastPosition() == 0;
}

bool Outbox::hasRetries() {
    return store_.sql.value<bool>("SELECT 1 FROM outbox WHERE state = ? LIMIT 1", EntryState::Frozen)
        .has_value();
}

std::optional<Duration> Outbox::nextDue() {
    const Time now = store_.now();
    const auto due = store_.sql.value<Time>(
        "SELECT min(max(CASE WHEN next_attempt BETWEEN ? AND ? THEN next_attempt ELSE ? END, "
        "CASE WHEN lease_expiry BETWEEN ? AND ? THEN lease_expiry ELSE ? END)) FROM outbox "
        "WHERE state <= ? AND account = ?",
        now, now + longestDelay, now, now, now + leaseTime, now, EntryState::Unverified, account());
    return due ? std::optional(*due - now) : std::nullopt;
}

std::optional<DocumentId> Outbox::nextUnverified() {
    return store_.sql.value<DocumentId>("SELECT document FROM outbox WHERE state = ? AND (next_attempt IS "
                                        "NULL OR next_attempt NOT BETWEEN ? AND ?) "
                                        "ORDER BY position LIMIT 1",
                                        EntryState::Unverified, store_.now() + 1ms,
                                        store_.now() + longestDelay);
}

} // namespace satchel
