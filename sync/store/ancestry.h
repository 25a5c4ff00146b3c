#pragma once

#include "sync/protocol/envelope.h"

#include <functional>

// Questions about a revision graph. Each reads it only as far back as the revisions differ.
namespace satchel {

// A revision's parents; none for one that is unknown.
using ParentLookup = std::function<RevisionIds(const RevisionId&)>;

enum class Order { Same, Older, Newer, Concurrent };

// How `subject` stands to `other`.
Order compare(const ParentLookup& parentsOf, const RevisionId& subject, const RevisionId& other);

// The common ancestors of two sets of revisions that are no ancestors of another common one, sorted.
RevisionIds nearestCommonAncestors(const ParentLookup& parentsOf, const RevisionIds& left,
                                   const RevisionIds& right);

// The revisions with no parents that only one of the two descends from.
RevisionIds unsharedRoots(const ParentLookup& parentsOf, const RevisionId& left, const RevisionId& right);

} // namespace satchel
