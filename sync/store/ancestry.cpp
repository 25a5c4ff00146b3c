#include "sync/store/ancestry.h"

#include <deque>
#include <set>

namespace satchel {
namespace {

// Visits revisions and their ancestors, nearest first and each once, even in a graph that has a cycle.
class Walk {
public:
    Walk(const ParentLookup& parentsOf, const RevisionIds& from)
        : parentsOf_(parentsOf), seen_(from.begin(), from.end()), waiting_(from.begin(), from.end()) {}

    bool step() {
        if (waiting_.empty()) {
            return false;
        }
        for (const RevisionId& parent : parentsOf_(waiting_.front())) {
            if (seen_.insert(parent).second) {
                waiting_.push_back(parent);
            }
        }
        waiting_.pop_front();
        return true;
    }

    std::set<RevisionId> finish() && {
        while (step()) {
        }
        return std::move(seen_);
    }

    bool reached(const RevisionId& revision) const { return seen_.contains(revision); }

private:
    const ParentLookup& parentsOf_;
    std::set<RevisionId> seen_;
    std::deque<RevisionId> waiting_;
};

} // namespace

Order compare(const ParentLookup& parentsOf, const RevisionId& subject, const RevisionId& other) {
    if (subject == other) {
        return Order::Same;
    }
    Walk fromSubject(parentsOf, {subject});
    Walk fromOther(parentsOf, {other});
    for (bool moved = true; moved;) {
        moved = fromSubject.step();
        if (fromSubject.reached(other)) {
            return Order::Newer;
        }
        moved = fromOther.step() || moved;
        if (fromOther.reached(subject)) {
            return Order::Older;
        }
    }
    return Order::Concurrent;
}

std::set<RevisionId> withAncestors(const ParentLookup& parentsOf, const RevisionId& revision) {
    return Walk(parentsOf, {revision}).finish();
}

RevisionIds nearestCommonAncestors(const ParentLookup& parentsOf, const RevisionIds& left,
                                   const RevisionIds& right) {
    RevisionIds common;
    std::ranges::set_intersection(Walk(parentsOf, left).finish(), Walk(parentsOf, right).finish(),
                                  std::back_inserter(common));
    // Every ancestor of a common ancestor is common too, so looking one step up finds all the distant ones.
    std::set<RevisionId> distant;
    for (const RevisionId& revision : common) {
        const RevisionIds parents = parentsOf(revision);
        distant.insert(parents.begin(), parents.end());
    }
    std::erase_if(common, [&](const RevisionId& revision) { return distant.contains(revision); });
    return common;
}

} // namespace satchel
