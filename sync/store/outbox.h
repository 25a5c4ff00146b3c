#pragma once

#include "sync/store/link.h"

namespace satchel {

// Stored, so the numbers never change.
enum class EntryState {
    // Never attempted: it stands for the document's head, so later edits fold into it.
    Open = 0,
    // Its operation id and bytes are on disk, and every retry repeats them.
    Frozen = 1,
    // The remote is not as we thought: the document is read before anything more is sent.
    Unverified = 2,
    Conflict = 3,
    Rejected = 4,
};

struct OutboxEntry {
    EntryState state = EntryState::Open;
    std::optional<RevisionId> revision;
    std::optional<OperationId> operation;
    int attempts = 0;
    int strikes = 0;
    QString lastError;
};

// A frozen write.
struct Operation {
    OperationId id;
    DocumentId document;
    RevisionId revision;
    // None where the remote must not have the document yet.
    std::optional<ETag> base;
    QByteArray envelope;
    int strikes = 0;
};

struct Rejection {
    DocumentId document;
    QString reason;
};

struct OutboxCounts {
    int pending = 0;
    int conflicts = 0;
    int rejected = 0;
    // Of the pending ones, those that keep failing although the remote answers.
    int stuck = 0;

    int unsent() const { return pending + conflicts + rejected; }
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
    std::vector<Rejection> rejections();
    // Why an entry that is waiting failed last, if one did.
    QString lastError();

    // Keeps the entry's place in the queue if it has one.
    void put(const DocumentId& document, EntryState state, const std::optional<RevisionId>& revision,
             const QString& reason = {});
    void remove(const DocumentId& document);
    void removeIf(const DocumentId& document, EntryState state);
    void refillWithEveryDocument();

    // The oldest entries that are due, frozen and with this attempt counted.
    std::vector<Operation> claim(const Link& link, const BatchLimits& limits);
    // Whether the entry still stands for this operation, which another flusher may have finished.
    bool holds(const Operation& operation);
    void recordFailure(const DocumentId& document, const QString& error, int strikes, Duration delay);
    // Makes every entry due now.
    void cancelDelays();

    qint64 lastPosition();
    bool hasRetries();
    // How long until something can be sent or has to be read; none if nothing is waiting.
    std::optional<Duration> nextDue();
    std::optional<DocumentId> nextUnverified();

private:
    std::optional<QString> account();
    void stopReplayingExpiredKeys(Duration keyLifetime);
    void freeze(qint64 position, const DocumentId& document);

    StoreTransaction& store_;
};

} // namespace satchel
