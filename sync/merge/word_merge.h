#pragma once

#include "sync/merge/side_changes.h"

namespace satchel::merging {

// Merges a stretch of whole lines in which both sides have changed something.
TextMerge mergeWords(TextView base, Span stretch, SideChanges& mine, SideChanges& theirs);

} // namespace satchel::merging
