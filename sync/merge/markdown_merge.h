#pragma once

#include "sync/merge/passages.h"

namespace satchel::merging {

// Each text ends with a line break.
TextMerge mergeMarkdown(Text base, Text mine, Text theirs);

} // namespace satchel::merging
