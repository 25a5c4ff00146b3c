#pragma once

#include "sync/diff/diff.h"

namespace satchel {

// The runs of whole lines that have moved, changed or not, in the order that they had before.
std::vector<Hunk> findMoves(TextView before, TextView after);

} // namespace satchel
