#pragma once

#include "sync/merge/passages.h"

namespace satchel {

// The merged text with both sides of every overlap. Where they differ within a line, each gets a line of its
// own.
Text keepingBothLines(const TextMerge& merge);

} // namespace satchel
