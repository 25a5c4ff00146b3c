#pragma once

#include <QPainterPath>

namespace satchel {

// The paths, rectangles and circles of an SVG, without its colours or transforms. A path may use the commands
// M, L, H, V, C, A and Z, in either case. QtSvg is not to be had for every package.
QPainterPath outlineOfSvg(const QString& svg);

} // namespace satchel
