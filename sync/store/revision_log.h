#pragma once

#include "sync/store/ancestry.h"
#include "sync/store/store.h"

namespace satchel {

// How far a revision has travelled. Stored, so the numbers never change.
enum class UploadState {
    Private = 0,
    MaybeSent = 1,
    OnRemote = 2,
    // Not sent, but a copy of the profile has it as its head.
    InBackup = 3,
};

// One document's revision graph, and the payloads that its history keeps.
class RevisionLog {
public:
    RevisionLog(StoreTransaction& store, const DocumentId& document) : store_(store), document_(document) {}

    void add(const Revision& revision);
    // Keeps the payload even if it cannot be read. Returns the revision if it can.
    std::optional<Revision> addFromRemote(const Envelope& envelope);

    // The same with less work, for a document that has no history yet.
    std::optional<Revision> addFirstFromRemote(const Envelope& envelope);
    void addFromRemote(const std::vector<Lineage>& graph);
    // From another copy of the profile. Returns the revision if it can be read.
    std::optional<Revision> addCopy(const Envelope& envelope);
    bool knows(const RevisionId& id);
    std::vector<Lineage> graph();
    // Puts a version that has been sealed, or opened for good, in the place of the one with its id.
    void replace(const Revision& revision);
    // Keeps the payload as one that cannot be read.
    void setAside(const RevisionId& id);

    // None where the payload is missing or cannot be read.
    std::optional<Revision> find(const RevisionId& id);
    // For a revision whose payload has to be there, such as a head.
    Revision load(const RevisionId& id);

    RevisionIds parents(const RevisionId& id);
    Order order(const RevisionId& subject, const RevisionId& other);
    // Whether a part of the graph is missing that could show one of two concurrent revisions to be newer.
    bool hasGapBetween(const RevisionId& left, const RevisionId& right);
    RevisionIds nearestAncestors(const RevisionIds& left, const RevisionIds& right);
    // Shortens the line of unsent revisions that leads to the head, if it has grown long.
    void foldUnsent(const RevisionId& head);

    // With no ancestry. None where the payload is missing.
    std::optional<Envelope> envelopeOf(const RevisionId& id);
    // The revision as it is sent, with the ancestry that the remote may lack.
    Envelope prepareToSend(const RevisionId& id);
    void markOnRemote(const RevisionId& id);
    // The last that was sent without an answer to say that it arrived.
    std::optional<RevisionId> inDoubt();

private:
    struct Stored {
        Lineage lineage;
        std::optional<DeviceId> device;
        std::optional<KeyId> key;
        QByteArray payload;
    };

    QByteArray encode(Revision revision) const;
    std::optional<Revision> decode(const Stored& stored) const;
    Secrecy storedSecrecyOf(const Content& content) const;
    std::optional<Stored> stored(const RevisionId& id);
    // `readable` is what the payload says, if it can be read.
    void keep(const Stored& revision, const std::optional<Revision>& readable, UploadState uploadState);
    std::optional<Revision> keepArrived(const Envelope& envelope);
    void addNode(const Lineage& node, UploadState uploadState);
    ParentLookup parentLookup();
    // Gives the revision, and its ancestors not known to be on the remote, an upload state. Returns them.
    std::vector<Lineage> setUploadState(const RevisionId& id, UploadState uploadState);
    [[noreturn]] void throwMissing() const;

    StoreTransaction& store_;
    DocumentId document_;
    std::map<RevisionId, RevisionIds> knownParents_;
    size_t lookups_ = 0;
};

} // namespace satchel
