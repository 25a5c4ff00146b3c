#pragma once

#include <QPainterPath>

namespace satchel {

// The paths, rectangles and circles of an SVG, without its colours or transforms. A path may use the commands
// M, L, H, V, C, Q, T, A and Z, in either case. QtSvg is not to be had for every package.
QPainterPath outlineOfSvg(const QString& svg);
// The same for the attribute `d` of one path.
QPainterPath pathOfSvg(QStringView commands);
QList<qreal> numbersOfSvg(QStringView list);

} // namespace satchel
