#pragma once

#include "sync/protocol/messages.h"
#include "sync/store/history.h"
#include "sync/store/merge_bases.h"

namespace satchel {

// Two concurrent versions.
struct Conflict {
    std::optional<Content> ancestor;
    Revision mine;
    Revision theirs;
    // Set where they were merged automatically, and the user looks at that afterwards.
    std::optional<Revision> merged;
};

// A document's heads and graph, for another copy of the profile.
struct DocumentCopy {
    DocumentId id;
    std::vector<Lineage> graph;
    std::vector<Envelope> heads;
    // Its time in the trash is over.
    bool isErased = false;
};

// Files arrive in any order, so a revision may come before those that lead to it.
enum class Arrival { InOrder, AnyOrder };

// One document within a transaction. Every change ends by reconciling: the heads are merged where they can
// be, and the projection and the outbox entry are brought in line.
class Document {
public:
    Document(StoreTransaction& store, const DocumentId& id);
    Q_DISABLE_COPY_MOVE(Document)

    std::optional<Revision> head();
    std::optional<RevisionId> headId() const { return head_; }
    // The head, or in a conflict the other side, where the remote has lost that.
    std::optional<RevisionId> sendable() const {
        return conflictingHeads_.empty() ? head_ : conflictingHeads_.front();
    }
    std::optional<RevisionId> baseId() const { return base_; }
    std::optional<ETag> baseEtag() const { return baseEtag_; }
    // A head that conflicts with this device's own.
    std::optional<Revision> conflictingHead();
    std::optional<RevisionId> conflictingHeadId() const {
        return conflictingHeads_.empty() ? std::nullopt : std::optional(conflictingHeads_.front());
    }
    std::optional<Conflict> conflict();
    // The automatic merge that the document is marked with.
    std::optional<Conflict> markedMerge();

    // Records content that was made from these parents. They need not be the heads any more: what has
    // happened since is merged with the result or becomes a conflict, and is never overwritten.
    Revision commit(const std::vector<Revision>& parents, Content content, Origin origin = Origin::Edit);

    // The same for content from outside, such as a file, under that author's name. In a conflict it is the
    // other side.
    Revision commitFrom(const QString& author, const std::vector<Revision>& parents, Content content);

    // The same for content that stems from no revision of this document. It is merged against `base`, which
    // goes into the graph as the parent of both sides.
    Revision commitAgainst(const QString& author, Content base, Content content);

    // A version from the change feed, which may be older than one acknowledged meanwhile. One that came in
    // any order and is concurrent with the head counts as early, since a later file may hold its successor.
    void receive(const RemoteDocument& version, Arrival arrival = Arrival::InOrder);
    // A part of the graph alone, which may tell how revisions stand that came early.
    void learn(const std::vector<Lineage>& graph);
    // Takes in the revisions that came early, as far as they need not wait any longer.
    void admitEarly();
    // The remote's version is not to be believed, and stays out of the graph. With no reason, it is only an
    // earlier plain copy, and is replaced unasked.
    void refuse(const ETag& etag, const QString& reason);
    // Sends the head again, with its whole graph.
    void sendAnew();
    // Queues the head if it is a merge that was deferred.
    void sendMerge();
    bool isOlderThanBase(const RevisionId& revision);
    // Takes in its graph, and says whether a gap in that hides how it stands to the heads.
    bool cannotPlace(const Envelope& envelope);
    // What a read of this document has just found, which is taken as the base whatever came before.
    void verify(const std::optional<RemoteDocument>& version);
    void acknowledge(const RevisionId& revision, const ETag& etag);

    // Tries a rejected document again.
    void resend();
    // Goes back to the remote's version, leaving this device's in the history.
    void returnToBase();

    void reconcile();
    // For a history that has come due. That of a deleted document is erased.
    void ageHistory();
    // Seals or erases the earlier versions that had to stay as they were until now.
    void resumePurge();

    DocumentCopy copy();
    void adopt(const DocumentCopy& copy);

private:
    // These are in document_secrecy.cpp.
    RevisionIds dropDamagedHeads();
    bool isDamaged(const RevisionId& revision);
    void keepSealedHead();
    void notePurgeOf(const RevisionId& formerHead);
    void purgeEarlierVersions();
    struct Purged {
        bool hasChanged = false;
        bool isUnfinished = false;
    };
    Purged eraseEarlierVersions();
    Purged sealEarlierVersions(const Content& sealed);

    RevisionIds keepAsParents(const std::vector<Revision>& parents, const Content& content, Origin origin);
    Revision draft(RevisionIds parents, Content content, Origin origin);
    Revision record(RevisionIds parents, Content content, Origin origin);
    void take(const Revision& revision);
    void forgetBase();
    bool cannotBePlaced(const RevisionId& revision);
    bool isConcurrentWithHeads(const RevisionId& revision);
    bool hasToWait(const RevisionId& early);
    // False if it has to wait on.
    bool admit(const RevisionId& early);
    RevisionIds earlyRevisions();
    void advanceBase(const RevisionId& revision, const ETag& etag);
    void addHead(const RevisionId& revision);
    void makeOwnHead(const RevisionId& revision);
    bool mergeOneHead();
    void mergeHeads();
    void noteMerge(const Revision& merge, const Revision& mine, const Revision& theirs);
    void followHead(const std::optional<RevisionId>& former);
    RevisionIds neededVersions();
    void updateOutbox();
    bool isNewsToRemote();

    StoreTransaction& store_;
    DocumentId id_;
    RevisionLog log_;
    History history_;
    MergeBases bases_{store_, id_, log_};
    // Until it is, it has no history and no outbox entry to look for.
    bool isStored_ = false;
    std::optional<RevisionId> head_;
    std::optional<RevisionId> projected_;
    std::optional<RevisionId> base_;
    std::optional<ETag> baseEtag_;
    // The other heads.
    RevisionIds conflictingHeads_;
    RevisionIds storedConflictingHeads_;
    // Cleared where other devices may be waiting for the merge.
    bool mayDeferMerge_ = true;
    // Spares reading back what was just written.
    std::optional<Revision> recorded_;
};

std::vector<DocumentId> conflictedDocuments(Transaction& sql);

// After this long, the files that lead to an early revision are taken for lost, and it counts as concurrent.
inline constexpr Duration earlyRevisionPatience = 24h;
// So long a revision waits for a device that has the ancestor's content to merge it. Then the user is asked.
inline constexpr Duration missingAncestorPatience = 15min;
// For when every file has been read. Returns how many documents still wait.
int admitEarlyRevisions(StoreTransaction& store);

// Thins the histories that have come due, a few in each transaction, and clears old merge marks.
Status ageHistories(Store& store);

// Counts up with every change to any document, its outbox entry included.
qint64 latestChange(Transaction& sql);

} // namespace satchel
