#pragma once

#include "ui/page/layout_context.h"

namespace satchel {

// The editor, the reading view, embeds and print all lay their lines out with this.
LineBox layOutLine(const LayoutContext& context, Span span);

} // namespace satchel
