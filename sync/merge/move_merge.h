#pragma once

#include "sync/merge/versions.h"

namespace satchel::merging {

// Merges by line and word, but what one side has moved takes the other side's edits with it.
TextMerge mergeWithMoves(const Versions& texts);

} // namespace satchel::merging
