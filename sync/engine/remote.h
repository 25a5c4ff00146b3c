#pragma once

#include "sync/store/outbox.h"

#include <span>

namespace satchel {

struct Failure {
    enum class Kind {
        // No reply came.
        Unreachable,
        // A reply came that settles nothing: a write may or may not have happened.
        Unknown,
        SignedOut,
        // The remote was wiped, replaced or rolled back.
        Diverged,
        BatchTooLarge,
    };

    Kind kind;
    QString message;
    std::optional<Duration> retryAfter;
};

template <class T>
using Reply = Result<T, Failure>;
template <class T>
using ReplyHandler = std::function<void(Reply<T>)>;

struct Accepted {
    ETag etag;
    std::optional<Mark> mark;
    // A device whose cursor is the first may move it to the second, and skip the echo of its own write.
    std::optional<std::pair<Cursor, Cursor>> feedStep;
};
// The remote is not as the operation assumed.
struct Stale {};
// The operation can never succeed.
struct Refused {
    QString reason;
};
using Verdict = std::variant<Accepted, Stale, Refused, Failure>;

struct Page {
    std::vector<RemoteDocument> documents;
    Cursor cursor;
    bool more = false;
    std::optional<Mark> mark;
};

struct Lookup {
    std::optional<RemoteDocument> document;
    std::optional<Mark> mark;
};

// Where documents are exchanged. A remote with no conditional write never answers Stale: it accepts every
// revision and lists concurrent ones in its feed, and the store tells them apart by ancestry.
//
// Each handler is called once, and never from within the call. Destroying the remote cancels them all.
class Remote {
public:
    virtual ~Remote() = default;

    // Answers with one verdict for each operation, in order.
    virtual void push(const Link& link, std::span<const Operation> batch,
                      ReplyHandler<std::vector<Verdict>> handler) = 0;
    virtual void pull(const Link& link, ReplyHandler<Page> handler) = 0;
    virtual void fetch(const Link& link, const DocumentId& document, ReplyHandler<Lookup> handler) = 0;
    // Answers with the feed's end, once that is past the link's cursor or some time has gone by.
    virtual void waitForNews(const Link& link, ReplyHandler<Cursor> handler) = 0;

    // Answers with how many chunks the remote holds of each blob, counted from the first without a gap.
    virtual void countChunks(const Link& link, const std::vector<BlobId>& blobs,
                             ReplyHandler<std::vector<int>> handler) = 0;
    virtual void putChunk(const Link& link, const BlobId& blob, int chunk, const QByteArray& bytes,
                          ReplyHandler<Done> handler) = 0;
    virtual void getChunk(const Link& link, const Blob& blob, int chunk,
                          ReplyHandler<QByteArray> handler) = 0;
};

} // namespace satchel
