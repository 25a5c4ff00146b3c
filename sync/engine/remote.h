#pragma once

#include "sync/store/document.h"
#include "sync/store/outbox.h"

#include <span>

namespace satchel {

struct Failure {
    enum class Kind {
        // No reply came.
        Unreachable,
        // A reply came that decides nothing: a write may or may not have happened.
        Unknown,
        SignedOut,
        // The remote was wiped, replaced or rolled back.
        Diverged,
        BatchTooLarge,
        // The remote has said why it cannot be used, and that is no item's fault: it is full, say.
        Blocked,
    };

    Kind kind;
    QString message;
    std::optional<Duration> retryAfter;
    // The finer cause, for set-up to act on.
    std::optional<Error> origin;
};

inline Failure failureFrom(Failure::Kind kind, const Error& error) {
    return {.kind = kind, .message = error.message, .origin = error};
}

template <class T>
using Reply = Result<T, Failure>;
template <class T>
using ReplyHandler = std::function<void(Reply<T>)>;

struct Accepted {
    ETag etag;
    std::optional<CommitMark> mark;
    // A device whose cursor is the first may move it to the second, and skip the echo of its own write.
    std::optional<std::pair<Cursor, Cursor>> feedStep;
    // How long the remote asks this device to leave the document to others that are waiting to write it.
    Duration pause{};
};
// The remote is not as the operation assumed.
struct Stale {};
// The operation can never succeed.
struct Rejected {
    QString reason;
};
using PushResult = std::variant<Accepted, Stale, Rejected, Failure>;

// A version that is not to be believed, in an encrypted library.
struct UntrustedVersion {
    enum class Reason { Plain, RetiredKey, Altered, UnknownKey };

    DocumentId document;
    RevisionId revision;
    ETag etag;
    Reason reason = Reason::Altered;
};

struct RemoteKeys {
    KeyFiles files;
    // It may show that without a key file that can be read.
    bool isEncrypted = false;
    // Where there is no such file: the key of some data, to check a recovery key against.
    std::optional<KeyId> sealedWith;
};

struct Page {
    std::vector<RemoteDocument> documents;
    Cursor cursor;
    bool more = false;
    std::optional<CommitMark> mark;
    std::vector<UntrustedVersion> refusals;
    // Looked at before the documents, which are dropped if they change anything.
    std::optional<RemoteKeys> keys;
    // The remote's own bookkeeping, committed with the cursor.
    std::function<void(StoreTransaction&)> alongside;
};

struct Lookup {
    std::optional<RemoteDocument> document;
    std::optional<CommitMark> mark;
    std::optional<UntrustedVersion> refusal;
};

struct UnwantedBlobs {
    std::vector<BlobId> names;
    // If set, all plain blobs but these go too. To name them would give away hashes that the remote may not
    // know.
    std::optional<std::vector<BlobId>> plainToKeep;
};

// How often a remote can bear to be asked.
enum class Tempo { Quick, Sparing };

struct RemoteTraits {
    // A remote with no conditional write is read before it is written, so that most merges come before
    // sending.
    Arrival arrival = Arrival::InOrder;
    int batchOperations = api::maxBatchOperations;
    // It tells of no change, so waitForNews() would never answer.
    bool isPolled = false;
    Tempo tempo = Tempo::Quick;
};

// Where documents are exchanged. A remote with no conditional write never answers Stale: it accepts every
// revision and lists concurrent ones in its feed, and the store tells them apart by ancestry.
//
// Documents go in and come out plain: a remote seals them when the binding says so. Chunks are taken as they
// are.
//
// Each handler is called once, and never from within the call. Destroying the remote cancels them all.
class Remote {
public:
    virtual ~Remote() = default;

    virtual RemoteTraits traits() const = 0;

    // Answers with one result for each operation, in order.
    virtual void push(const RemoteBinding& binding, std::span<const Operation> batch,
                      ReplyHandler<std::vector<PushResult>> handler) = 0;
    // Right after push(). It may call back once, before that answers, when only the remote has work to do.
    virtual void whileRemoteWorks(const std::function<void()>& /*proceed*/) {}
    virtual void pull(const RemoteBinding& binding, ReplyHandler<Page> handler) = 0;
    virtual void fetch(const RemoteBinding& binding, const DocumentId& document,
                       ReplyHandler<Lookup> handler) = 0;
    // Answers with the feed's end, once that is past the binding's cursor or some time has gone by.
    virtual void waitForNews(const RemoteBinding& binding, ReplyHandler<Cursor> handler) = 0;

    // Begins one piece of maintenance, after the feed has been drained. False, with the handler never called,
    // if none is due.
    virtual bool cleanUp(const RemoteBinding& binding, ReplyHandler<Done> handler) = 0;

    virtual void listKeys(const RemoteBinding& binding, ReplyHandler<RemoteKeys> handler) = 0;
    // Nothing is removed unless all that is added is there.
    virtual void changeKeys(const RemoteBinding& binding, const KeyChange& change,
                            ReplyHandler<Done> handler) = 0;

    // Answers with how many chunks the remote holds of each blob, counted from the first without a gap.
    virtual void countChunks(const RemoteBinding& binding, const std::vector<BlobId>& blobs,
                             ReplyHandler<std::vector<int>> handler) = 0;
    // A remote that knows that it has no room for the bytes to follow refuses at once, and so is not filled
    // with a part of a blob.
    virtual void putChunk(const RemoteBinding& binding, const BlobId& blob, int chunk,
                          const QByteArray& bytes, qint64 bytesToFollow, ReplyHandler<Done> handler) = 0;
    virtual void getChunk(const RemoteBinding& binding, const BlobId& blob, int chunk, qint64 size,
                          ReplyHandler<QByteArray> handler) = 0;
    virtual void dropBlobs(const RemoteBinding& binding, const UnwantedBlobs& blobs,
                           ReplyHandler<Done> handler) = 0;
};

} // namespace satchel
