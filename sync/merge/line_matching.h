#pragma once

#include "sync/merge/outline.h"

namespace satchel::merging {

Matching matchLines(const Outline& before, const Outline& after);

// Among many equal lines, one that was deleted here and one that was added there may have nothing to do with
// each other. A line has surely moved if it has no twin, or has taken its whole block along.
std::vector<bool> surelyMoved(const Outline& before, const Outline& after, const Matching& matching);

} // namespace satchel::merging
