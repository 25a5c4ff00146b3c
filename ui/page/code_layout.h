#pragma once

#include "ui/page/layout_context.h"

namespace satchel {

void layOutCode(LineDraft& line, const markdown::Element& code);

} // namespace satchel
