#pragma once

#include "sync/merge/passages.h"

namespace satchel::merging {

// Merges front matter, with its rules and the blank lines below it, by key. The base may be empty.
TextMerge mergeFrontMatter(TextView baseText, TextView myText, TextView theirText);

} // namespace satchel::merging
