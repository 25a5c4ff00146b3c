#pragma once

#include "sync/merge/passages.h"

namespace satchel {

// The merged text, with both versions of the lines that hold an overlap between the usual markers.
Text withConflictMarkers(const TextMerge& merge);

} // namespace satchel
