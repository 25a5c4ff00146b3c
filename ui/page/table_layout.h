#pragma once

#include "ui/page/layout_context.h"

namespace satchel {

void layOutTableRow(LineDraft& line, const markdown::Element& table);

} // namespace satchel
