#pragma once

#include "sync/merge/passages.h"

namespace satchel {

// Merges two versions of a Markdown text. Swapping mine and theirs gives the same text.
TextMerge mergeText(TextView base, TextView mine, TextView theirs);

// For a few lines that were cut from a text, whose structure they do not show. It merges by line and word
// alone.
TextMerge mergeExcerpt(TextView base, TextView mine, TextView theirs);

// For versions with no known ancestor: what they share is settled, and every difference is an overlap.
TextMerge compareText(TextView mine, TextView theirs);

} // namespace satchel
