#pragma once

#include <QStyleOptionViewItem>

namespace satchel {

// The rounded background of a selected, focused or hovered row.
void paintRowBackground(QPainter& painter, const QStyleOptionViewItem& option, const QRect& rect);

} // namespace satchel
