#pragma once

#include "sync/merge/versions.h"

// A number that only counts on from the item above is no edit. It is hidden while the texts merge, and
// counted afresh afterwards.
namespace satchel::merging {

// None if no text has such numbers.
std::optional<Versions> withNumbersHidden(const Versions& texts);

// None if the merge has left a hidden number in something that is no list.
std::optional<TextMerge> withNumbersCounted(TextMerge merge);

} // namespace satchel::merging
