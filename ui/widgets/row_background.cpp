#include "ui/widgets/row_background.h"

#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace satchel {

void paintRowBackground(QPainter& painter, const QStyleOptionViewItem& option, const QRect& rect) {
    const bool showsFocus = option.state.testFlag(QStyle::State_HasFocus) &&
                            option.widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
    if (option.state.testFlag(QStyle::State_Selected)) {
        paintBox(painter, rect, colors().selection, showsFocus ? colors().accent : QColor());
    } else if (showsFocus || option.state.testFlag(QStyle::State_MouseOver)) {
        paintBox(painter, rect, colors().hover);
    }
}

} // namespace satchel
