#pragma once

#include "sync/merge/text_merge.h"

namespace satchel {

// The merged text, with both versions of the lines that hold an overlap between the usual markers.
QString withConflictMarkers(const TextMerge& merge);

} // namespace satchel
