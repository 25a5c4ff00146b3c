#pragma once

#include "ui/page/layout_context.h"

namespace satchel {

// A line of the front matter, as a row of a table of names and values.
void layOutProperty(LineDraft& line, const markdown::Element& frontMatter);

} // namespace satchel
