#pragma once

#include "sync/store/revision_log.h"

namespace satchel {

enum class NoMergeBase {
    // The revisions have no common ancestor, or have several that do not merge.
    Impossible,
    // This device lacks an ancestor's content, which another may have.
    NotHere,
};

// Finds the content to merge two revisions of a document against.
//
// Devices that merge each other's edits at the same time leave several nearest common ancestors. Those are
// merged into one, against their own base, and so on back to when the devices last agreed. The results are
// remembered in the profile, so that the work does not grow with the time for which the devices go on.
class MergeBases {
public:
    using Base = Result<Content, NoMergeBase>;

    MergeBases(StoreTransaction& store, const DocumentId& document, RevisionLog& log)
        : store_(store), document_(document), log_(log) {}

    Base find(const RevisionId& left, const RevisionId& right);
    // None where there is none, for whatever reason.
    std::optional<Content> tryFind(const RevisionId& left, const RevisionId& right);

    // Stores what has been worked out. Finding writes nothing, so that it works in a read too.
    void save();
    void forgetOlderThan(Time moment);

private:
    Base nearest(const RevisionId& left, const RevisionId& right);
    // Of revisions that are concurrent, in order of id.
    Base combine(const RevisionIds& revisions, int depth);
    Base between(const RevisionIds& left, const RevisionId& right, int depth);
    Base firstVersion(const RevisionId& left, const RevisionId& right);
    Base merge(const RevisionIds& revisions, int depth);
    Base contentOf(const RevisionId& revision, int depth);
    std::optional<Content> load(const RevisionId& key);
    RevisionId keyOf(const RevisionIds& revisions) const;

    StoreTransaction& store_;
    DocumentId document_;
    RevisionLog& log_;
    std::map<RevisionIds, Base> known_;
    // In the order in which they were worked out.
    std::vector<RevisionIds> unsaved_;
};

} // namespace satchel
