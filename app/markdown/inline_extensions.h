#pragma once

#include "app/markdown/tree.h"

namespace satchel::markdown {

// Finds tags, highlights, struck text, pairs of HTML tags and a block's id among a node's own children, and
// makes a callout of a quote that starts like one.
void addInlineExtensions(Node& node, QStringView text);

} // namespace satchel::markdown
