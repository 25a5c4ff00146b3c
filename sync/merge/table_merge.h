#pragma once

#include "sync/merge/passages.h"

namespace satchel::merging {

// Merges three versions of one table by column, row and cell. None if a row has cells that no column holds.
std::optional<TextMerge> mergeTable(TextView base, TextView mine, TextView theirs);

} // namespace satchel::merging
