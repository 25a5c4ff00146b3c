#pragma once

#include "sync/merge/faults.h"

namespace satchel::merging {

// The lines that a side has added, moved or changed, and that have come to stand under a heading or an item
// which it did not mean. Also the headings that a line break has cut in two.
std::vector<Fault> parentFaultsOf(const MergedText& merged);

} // namespace satchel::merging
