#pragma once

#include "app/markdown/tree.h"

#include <span>

namespace satchel::markdown {

// Where a line's own text starts, after the markers and the indentation of the quotes and items that hold it.
// `elements` are those that touch the line.
qsizetype prefixEnd(QStringView source, Span line, std::span<const Element> elements);

} // namespace satchel::markdown
