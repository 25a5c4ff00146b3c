#include "ui/theme/flat_style.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace satchel {
namespace {

constexpr int scrollBarWidth = 10;
constexpr int fieldPadding = 6;

bool has(const QStyleOption* option, QStyle::StateFlag flag) {
    return option->state.testFlag(flag);
}

bool isPrimary(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           has(option, QStyle::State_Enabled);
}

bool isFramedField(const QStyleOption* option) {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame != nullptr && frame->lineWidth > 0;
}

void paintButton(QPainter& painter, const QStyleOption* option, bool hasOutline) {
    const bool isLit = has(option, QStyle::State_Enabled) &&
                       (has(option, QStyle::State_MouseOver) || has(option, QStyle::State_Sunken));
    const bool showsFocus =
        has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
    if (isPrimary(option)) {
        paintBox(painter, option->rect, colors().accent.darker(isLit ? 115 : 100));
        if (showsFocus) {
            paintBox(painter, option->rect.adjusted(2, 2, -2, -2), Qt::transparent, colors().onAccent);
        }
        return;
    }
    const QColor resting = hasOutline ? colors().page : QColor(Qt::transparent);
    const QColor outline = has(option, QStyle::State_Enabled) ? colors().outline : colors().hairline;
    paintBox(painter, option->rect, isLit ? colors().hover : resting,
             showsFocus   ? colors().accent
             : hasOutline ? outline
                          : QColor());
}

} // namespace

void paintBox(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& outline) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    const qreal inset = outline.isValid() ? 0.5 : 0;
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), cornerRadius, cornerRadius);
    painter.restore();
}

FlatStyle::FlatStyle() : QProxyStyle(u"Fusion"_s) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        paintButton(*painter, option, element == PE_PanelButtonCommand);
    } else if (element == PE_PanelLineEdit && isFramedField(option)) {
        paintBox(*painter, option->rect, colors().page,
                 has(option, State_HasFocus) ? colors().accent : colors().outline);
    } else if (element == PE_Frame) {
        paintBox(*painter, option->rect, Qt::transparent,
                 has(option, State_HasFocus) ? colors().accent : colors().hairline);
    } else if (element != PE_FrameFocusRect || (widget != nullptr && widget->inherits("QCheckBox"))) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_Splitter) {
        painter->fillRect(option->rect, colors().hairline);
    } else if (element == CE_PushButtonLabel && isPrimary(option)) {
        QStyleOptionButton onAccent = *qstyleoption_cast<const QStyleOptionButton*>(option);
        onAccent.palette.setColor(QPalette::ButtonText, colors().onAccent);
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else if (element == CE_MenuBarEmptyArea || element == CE_MenuBarItem) {
        painter->fillRect(option->rect, colors().sidebar);
        painter->fillRect(QRect(option->rect.bottomLeft(), option->rect.bottomRight()), colors().hairline);
        if (element == CE_MenuBarItem) {
            if (has(option, State_Selected)) {
                paintBox(*painter, option->rect.adjusted(0, 1, 0, -2), colors().selection);
            }
            QCommonStyle::drawControl(element, option, painter, widget);
        }
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(option->rect,
                      option->palette.color(widget != nullptr ? widget->backgroundRole() : QPalette::Base));
    if (bar->minimum < bar->maximum) {
        const int inset = has(option, State_MouseOver) ? 2 : 3;
        const QRectF handle = subControlRect(control, option, SC_ScrollBarSlider, widget)
                                  .adjusted(inset, inset, -inset, -inset);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colors().outline);
        painter->drawRoundedRect(handle, 2.5, 2.5);
        painter->restore();
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        return QProxyStyle::subControlRect(control, option, part, widget);
    }
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine) {
        return {};
    }
    // Fusion's layout for a bar that is longer by its two arrow buttons, which then fall outside.
    const QPoint button =
        bar->orientation == Qt::Vertical ? QPoint(0, scrollBarWidth) : QPoint(scrollBarWidth, 0);
    QStyleOptionSlider longer = *bar;
    longer.rect.adjust(0, 0, 2 * button.x(), 2 * button.y());
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-button);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && isFramedField(option)
               ? rect.adjusted(fieldPadding, 0, -fieldPadding, 0)
               : rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton || (type == CT_LineEdit && isFramedField(option))) {
        return {plain.width() + 2 * fieldPadding, option->fontMetrics.height() + 2 * fieldPadding};
    }
    return type == CT_MenuItem ? plain + QSize(fieldPadding, 2) : plain;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    if (metric == PM_ScrollBarExtent) {
        return scrollBarWidth;
    }
    return metric == PM_SplitterWidth ? 1 : QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
        hint == SH_UnderlineShortcut) {
        // Mnemonics are underlined where they work without Alt: inside an open menu.
        return hint == SH_UnderlineShortcut && widget != nullptr && widget->inherits("QMenu") ? 1 : 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace satchel
