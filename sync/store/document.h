#pragma once

#include "sync/protocol/messages.h"
#include "sync/store/revision_log.h"

namespace satchel {

struct Conflict {
    std::optional<Content> ancestor;
    Revision mine;
    Revision theirs;
};

// Whether an edit may take its parent's place in the history, so that a burst of typing leaves one version
// there. Only the parent's author may ask for that, and it happens only if the parent was never sent.
enum class Fold { No, IntoParent };

// One document within a transaction. Every change ends by reconciling: the heads are merged where they can
// be, and the projection and the outbox entry are brought in line.
class Document {
public:
    Document(StoreTransaction& store, const DocumentId& id);

    std::optional<Revision> head();
    std::optional<RevisionId> headId() const { return head_; }
    std::optional<ETag> baseEtag() const { return baseEtag_; }
    // A head that conflicts with this device's own.
    std::optional<Revision> rival();
    std::optional<Conflict> conflict();

    // Records content that was made from these parents. They need not be the heads any more: what has
    // happened since is merged with the result or becomes a conflict, and is never overwritten.
    Revision commit(const std::vector<Revision>& parents, Content content, Fold fold = Fold::No);

    // A version from the change feed, which may be older than one acknowledged meanwhile.
    void receive(const RemoteDocument& version);
    // What a read of this document has just found, which is taken as the base whatever came before.
    void verify(const std::optional<RemoteDocument>& version);
    void acknowledge(const RevisionId& revision, const ETag& etag);

    // Tries a rejected document again.
    void resend();
    // Goes back to the remote's version, leaving this device's in the history.
    void returnToBase();

    void reconcile();

private:
    Revision record(RevisionIds parents, Content content);
    void advanceBase(const RevisionId& revision, const ETag& etag);
    void addHead(const RevisionId& revision);
    void makeOwnHead(const RevisionId& revision);
    bool mergeOneRival();
    void updateOutbox();
    bool isNewsToRemote();

    StoreTransaction& store_;
    DocumentId id_;
    RevisionLog log_;
    std::optional<RevisionId> head_;
    std::optional<RevisionId> projected_;
    std::optional<RevisionId> base_;
    std::optional<ETag> baseEtag_;
    // The other heads.
    RevisionIds rivals_;
};

std::vector<DocumentId> conflictedDocuments(Transaction& sql);

// Counts up with every change to any document, its outbox entry included.
qint64 latestChange(Transaction& sql);

} // namespace satchel
