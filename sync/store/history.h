#pragma once

#include "sync/store/store.h"
#include "sync/store/thinning.h"

namespace satchel {

// The versions that this device keeps of one document. RevisionLog has their content.
class History {
public:
    History(StoreTransaction& store, const DocumentId& document) : store_(store), document_(document) {}

    // Newest first, without those that cannot be read.
    std::vector<Version> versions();
    // The last that was made by then.
    std::optional<RevisionId> versionAt(Time moment);

    void keep(const RevisionId& id, Keep keep);
    // Keeps these versions, in place of those that this holder held before, for as long as it holds them.
    void hold(qint64 holder, const RevisionIds& ids);
    bool isHeld(const RevisionId& id);
    RevisionIds held();
    // Dates a version to now if its time is before that of the one it follows.
    void placeAfter(const RevisionId& id, const RevisionId& former);

    // Both spare the versions that are needed.
    // Drops what has become obsolete. It is due again when that may have changed.
    void thin(const RevisionIds& needed);
    // Returns whether there was anything to erase.
    bool erase(const RevisionIds& needed);
    void makeDue(std::optional<Time> when);

    bool hasSecrecy();
    Secrecy secrecyOf(const RevisionId& id);
    void setSecrecy(const RevisionId& id, Secrecy secrecy);
    RevisionIds plainVersions();
    // The last sealed one that is known to be sound.
    std::optional<RevisionId> lastOpened();

private:
    std::vector<Version> stored();
    void drop(const RevisionIds& ids, const RevisionIds& needed);

    StoreTransaction& store_;
    DocumentId document_;
};

void releaseHeldVersions(Transaction& sql, qint64 holder);

// Documents whose history is due to be thinned.
std::vector<DocumentId> dueHistories(StoreTransaction& store, int limit);
// In order of id, the documents whose present version was made after the moment.
std::vector<DocumentId> changedSince(Transaction& sql, Time moment, const std::optional<DocumentId>& after,
                                     int limit);

} // namespace satchel
