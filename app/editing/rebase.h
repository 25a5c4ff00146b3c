#pragma once

#include "app/text/text_edits.h"

namespace satchel {

// Carries edits of `base` over to `typed`, which was made from it meanwhile. Both lists have the last edit
// first. Only the lines that were typed in are merged, so it is quick for any note. None on an overlap.
std::optional<std::vector<TextEdit>> rebase(std::span<const TextEdit> edits, QStringView base,
                                            QStringView typed);

} // namespace satchel
