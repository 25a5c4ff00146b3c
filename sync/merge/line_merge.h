#pragma once

#include "sync/merge/passages.h"

namespace satchel::merging {

// Merges by line, and then by word where lines collide. Each text is empty or ends with a line break.
TextMerge mergeLines(TextView base, TextView myText, TextView theirText);

// For the text of a cell or a property. None on an overlap.
std::optional<Text> mergeWithinLine(TextView base, TextView mine, TextView theirs);

} // namespace satchel::merging
