#pragma once

#include "sync/protocol/envelope.h"

#include <functional>
#include <set>

namespace satchel {

// A revision's parents; none for one that is unknown.
using ParentLookup = std::function<RevisionIds(const RevisionId&)>;

enum class Order { Same, Older, Newer, Concurrent };

// How `subject` stands to `other`. Takes time in proportion to their distance, unless they are concurrent.
Order compare(const ParentLookup& parentsOf, const RevisionId& subject, const RevisionId& other);

std::set<RevisionId> withAncestors(const ParentLookup& parentsOf, const RevisionId& revision);

// The common ancestors of two sets of revisions that are no ancestors of another common one, sorted.
RevisionIds nearestCommonAncestors(const ParentLookup& parentsOf, const RevisionIds& left,
                                   const RevisionIds& right);

} // namespace satchel
