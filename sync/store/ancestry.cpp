#include "sync/store/ancestry.h"

#include <map>

namespace satchel {
namespace {

// The part of a graph that lies nearest to some revisions. It is read breadth first and only as far as a
// question needs, so that the length of a note's past does not matter. A cycle does no harm.
class Region {
public:
    // One flag for each node.
    using Nodes = std::vector<bool>;

    Region(const ParentLookup& parentsOf, const RevisionIds& left, const RevisionIds& right)
        : parentsOf_(parentsOf), left_(indexesOf(left)), right_(indexesOf(right)) {
        grow();
    }

    bool isWhole() const { return parents_.size() == ids_.size(); }

    // Reads as many nodes again.
    void grow() {
        const size_t goal = std::max(2 * parents_.size(), left_.size() + right_.size());
        while (!isWhole() && parents_.size() < goal) {
            parents_.push_back(indexesOf(parentsOf_(ids_[parents_.size()])));
        }
    }

    bool leftReachesRight() const { return withAncestors(left_)[right_.front()]; }
    bool rightReachesLeft() const { return withAncestors(right_)[left_.front()]; }

    // None while the nodes that are still unread could change the answer.
    std::optional<RevisionIds> nearestCommon() const {
        const Nodes left = withAncestors(left_);
        const Nodes right = withAncestors(right_);
        // Every ancestor of a common ancestor is common too, so one step up finds all the distant ones.
        Nodes distant(ids_.size());
        for (size_t node = 0; node < parents_.size(); ++node) {
            for (const size_t parent : parents_[node]) {
                distant[parent] = distant[parent] || (left[node] && right[node]);
            }
        }
        RevisionIds nearest;
        for (size_t node = 0; node < ids_.size(); ++node) {
            if (left[node] && right[node] && !distant[node]) {
                if (!reachesAllUnread(node)) {
                    return std::nullopt;
                }
                nearest.push_back(ids_[node]);
            }
        }
        std::ranges::sort(nearest);
        return nearest.empty() && !isWhole() ? std::nullopt : std::optional(nearest);
    }

    RevisionIds unsharedRoots() const {
        const Nodes left = withAncestors(left_);
        const Nodes right = withAncestors(right_);
        RevisionIds roots;
        for (size_t node = 0; node < parents_.size(); ++node) {
            if (parents_[node].empty() && left[node] != right[node]) {
                roots.push_back(ids_[node]);
            }
        }
        return roots;
    }

private:
    using Indexes = std::vector<size_t>;

    Indexes indexesOf(const RevisionIds& revisions) {
        Indexes indexes;
        for (const RevisionId& revision : revisions) {
            const auto [entry, isNew] = indexes_.try_emplace(revision, ids_.size());
            if (isNew) {
                ids_.push_back(revision);
            }
            indexes.push_back(entry->second);
        }
        return indexes;
    }

    Nodes withAncestors(Indexes waiting) const {
        Nodes reached(ids_.size());
        while (!waiting.empty()) {
            const size_t node = waiting.back();
            waiting.pop_back();
            if (!reached[node] && node < parents_.size()) {
                std::ranges::copy(parents_[node], std::back_inserter(waiting));
            }
            reached[node] = true;
        }
        return reached;
    }

    bool reachesAllUnread(size_t node) const {
        const Nodes reached = withAncestors({node});
        return std::all_of(reached.begin() + std::ssize(parents_), reached.end(), std::identity());
    }

    const ParentLookup& parentsOf_;
    // In the order in which they were met.
    RevisionIds ids_;
    std::map<RevisionId, size_t> indexes_;
    // Of the nodes that have been read, which are the first ones.
    std::vector<Indexes> parents_;
    Indexes left_;
    Indexes right_;
};

} // namespace

Order compare(const ParentLookup& parentsOf, const RevisionId& subject, const RevisionId& other) {
    if (subject == other) {
        return Order::Same;
    }
    for (Region region(parentsOf, {subject}, {other});; region.grow()) {
        if (region.leftReachesRight()) {
            return Order::Newer;
        }
        if (region.rightReachesLeft()) {
            return Order::Older;
        }
        if (region.nearestCommon()) {
            return Order::Concurrent;
        }
    }
}

RevisionIds nearestCommonAncestors(const ParentLookup& parentsOf, const RevisionIds& left,
                                   const RevisionIds& right) {
    for (Region region(parentsOf, left, right);; region.grow()) {
        if (auto nearest = region.nearestCommon()) {
            return *std::move(nearest);
        }
    }
}

RevisionIds unsharedRoots(const ParentLookup& parentsOf, const RevisionId& left, const RevisionId& right) {
    Region region(parentsOf, {left}, {right});
    // The other side may yet reach a root by a longer way.
    while (!region.isWhole() && (!region.nearestCommon() || !region.unsharedRoots().empty())) {
        region.grow();
    }
    return region.unsharedRoots();
}

} // namespace satchel
