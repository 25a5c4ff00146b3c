#pragma once

#include "sync/merge/versions.h"

namespace satchel::merging {

// The merged text if it has no faults. Otherwise there is an overlap in the place of each.
TextMerge checked(const Versions& texts, Text text);

} // namespace satchel::merging
