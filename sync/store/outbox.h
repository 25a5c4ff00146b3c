#pragma once

#include "sync/store/remote_binding.h"

namespace satchel {

// Stored, so the numbers never change.
enum class EntryState {
    // Never attempted: it stands for the document's head, so later edits fold into it.
    Open = 0,
    // Its operation id and envelope are on disk, and every retry repeats them.
    Frozen = 1,
    // The remote is not as we thought: the document is read before anything more is sent.
    Unverified = 2,
    Conflict = 3,
    Rejected = 4,
};

// One process's sync service, for as long as it runs.
using FlusherId = Id<struct FlusherTag>;
inline constexpr Duration leaseTime = 60s;
// With so many, the user is told.
inline constexpr int strikesWhenStuck = 2;

struct OutboxEntry {
    DocumentId document;
    EntryState state = EntryState::Open;
    // What is to be sent. For an unverified entry: an unreadable version that the user wants overwritten.
    std::optional<RevisionId> revision;
    std::optional<OperationId> operation;
    int attempts = 0;
    int strikes = 0;
    QString lastError;
    std::optional<Time> nextAttempt;
};

// A frozen write.
struct Operation {
    OperationId id;
    DocumentId document;
    // None where the remote must not have the document yet.
    std::optional<ETag> base;
    Envelope envelope;
    int strikes = 0;
    // Who holds its lease.
    FlusherId flusher;

    // Such a write travels alone, and the remote sends its ancestry ahead of it in parts.
    bool hasLongAncestry() const { return std::ssize(envelope.ancestry) > api::maxInlineAncestry; }
};

struct OutboxCounts {
    // Documents and blobs.
    int pending = 0;
    int conflicts = 0;
    int rejected = 0;
    // Of the pending ones, those that keep failing although the remote answers.
    int stuck = 0;

    // Of the rejected ones, those that arrived unreadable and hold no change of this device's.
    int unreadable = 0;

    // Blobs that have yet to arrive, and blobs whose last transfer failed, either way.
    int awaitedBlobs = 0;
    int failedBlobs = 0;

    int unsent() const { return pending + conflicts + rejected - unreadable; }
    bool operator==(const OutboxCounts&) const = default;
};

struct BatchLimits {
    int operations;
    qsizetype bytes;
    // Entries queued later wait for the next pass, so that unbroken typing cannot starve the feed.
    qint64 lastPosition;
};

// At most one entry a document: what is still owed to the remote for it.
class Outbox {
public:
    explicit Outbox(StoreTransaction& store) : store_(store) {}

    std::optional<OutboxEntry> find(const DocumentId& document);
    OutboxCounts counts();
    // Rejections and conflicts first, then what has failed most, then the oldest.
    std::vector<OutboxEntry> mostPressing(int limit);
    // Why an entry that is waiting failed last, if one did.
    QString lastError();

    // Keeps the entry's place in the queue if it has one.
    void put(const DocumentId& document, EntryState state, const std::optional<RevisionId>& revision,
             const QString& reason = {});
    void remove(const DocumentId& document);
    void removeIf(const DocumentId& document, EntryState state);
    // Those that have an entry keep it.
    void addEveryDocument();

    // The oldest entries that are due, frozen, leased to the flusher, and with this attempt counted.
    std::vector<Operation> claim(const RemoteBinding& binding, const FlusherId& flusher,
                                 const BatchLimits& limits);
    // Whether the entry still stands for this operation, under the lease that it was claimed with.
    bool holds(const Operation& operation);
    // Undoes a claim whose batch was never sent. The entries stay frozen.
    void giveBack(std::span<const Operation> batch);
    void voidLeases();
    void voidLeasesOf(const FlusherId& flusher);
    // Also ends the lease.
    void recordFailure(const DocumentId& document, const QString& error, int strikes, Duration delay);
    // Holds the document's next write back, so that another device's can get through.
    void pause(const DocumentId& document, Duration pause);
    // Makes every entry due now.
    void cancelDelays();

    qint64 lastPosition();
    bool hasRetries();
    bool isEmpty();
    // How long until something can be sent or has to be read; none if nothing is waiting.
    std::optional<Duration> nextDue();
    std::optional<DocumentId> nextUnverified();

private:
    struct Candidate {
        qint64 position = 0;
        DocumentId document;
        EntryState state = EntryState::Open;
        int strikes = 0;
    };

    std::vector<Candidate> candidates(const RemoteBinding& binding, const BatchLimits& limits);
    std::optional<QString> account();
    void stopReplayingExpiredKeys(Duration keyLifetime);
    Operation freeze(const Candidate& candidate);
    std::optional<Operation> loadFrozen(const Candidate& candidate);

    StoreTransaction& store_;
};

} // namespace satchel
