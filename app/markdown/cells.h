#pragma once

#include "app/markdown/tree.h"

#include <span>

namespace satchel::markdown {

// What lies between the bars of a table's line, with its padding. The tree has neither that nor empty cells
// at a row's end. `elements` are those that touch the line.
std::vector<Span> cellsOf(QStringView source, Span line, std::span<const Element> elements);

// Without its padding. That of an empty cell lies after its first space.
Span cellContent(QStringView source, Span cell);

} // namespace satchel::markdown
