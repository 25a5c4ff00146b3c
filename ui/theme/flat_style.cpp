#include "ui/theme/flat_style.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace satchel {
namespace {

constexpr int scrollBarWidth = 10;
constexpr int fieldPadding = 6;
constexpr int menuGutter = 26;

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
    const QColor off = hasOutline ? colors().page : QColor(Qt::transparent);
    const bool isOn = has(option, QStyle::State_On);
    const QColor outline = has(option, QStyle::State_Enabled) ? colors().outline : colors().hairline;
    paintBox(painter, option->rect,
             isOn    ? colors().selection
             : isLit ? colors().hover
                     : off,
             showsFocus   ? colors().accent
             : hasOutline ? outline
                          : QColor());
}

QRect centredSquare(QPoint centre, int size) {
    return {centre.x() - size / 2 + 1, centre.y() - size / 2 + 1, size, size};
}

void paintCheckBox(QPainter& painter, const QStyleOption* option) {
    const bool isOn = has(option, QStyle::State_On);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isOn || has(option, QStyle::State_HasFocus) ? colors().accent : colors().outline);
    painter.setBrush(isOn ? colors().accent : colors().page);
    painter.drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
    if (isOn) {
        paintIcon(painter, Icon::Check, option->rect, colors().onAccent);
    }
}

void paintRadioButton(QPainter& painter, const QStyleOption* option) {
    const bool isOn = has(option, QStyle::State_On);
    const QRectF ring = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isOn || has(option, QStyle::State_HasFocus) ? colors().accent : colors().outline);
    painter.setBrush(isOn ? colors().accent : colors().page);
    painter.drawEllipse(ring);
    if (isOn) {
        painter.setBrush(colors().onAccent);
        painter.drawEllipse(ring.center(), ring.width() / 4, ring.width() / 4);
    }
    painter.restore();
}

// Fusion derives its lines and boxes from the window's colour, and on a dark one they vanish.
void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    const QRect row = item.rect.adjusted(fieldPadding, 0, -fieldPadding, 0);
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(row.left(), row.center().y(), row.width(), 1, colors().hairline);
        return;
    }
    const bool isEnabled = has(&item, QStyle::State_Enabled);
    if (isEnabled && has(&item, QStyle::State_Selected)) {
        paintBox(painter, row, colors().selection);
    }
    if (item.checked) {
        paintIcon(painter, Icon::Check, centredSquare({row.left() + menuGutter / 2, row.center().y()}, 16),
                  colors().accent);
    }
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu) {
        paintIcon(painter, Icon::Right, centredSquare({row.right() - menuGutter / 2, row.center().y()}, 14),
                  colors().quietText);
    }
    const QRect text = row.adjusted(menuGutter, 0, -fieldPadding, 0);
    painter.setPen(isEnabled ? colors().text : colors().outline);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextShowMnemonic, item.text.section(u'\t', 0, 0));
    painter.setPen(isEnabled ? colors().quietText : colors().outline);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, item.text.section(u'\t', 1));
}

void paintBar(QPainter& painter, const QRect& rect, const QColor& fill) {
    painter.fillRect(rect, fill);
    painter.fillRect(QRect(rect.bottomLeft(), rect.bottomRight()), colors().hairline);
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
    } else if (element == PE_IndicatorCheckBox) {
        paintCheckBox(*painter, option);
    } else if (element == PE_IndicatorRadioButton) {
        paintRadioButton(*painter, option);
    } else if (element == PE_PanelMenu) {
        painter->fillRect(option->rect, colors().outline);
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), colors().page);
    } else if (element != PE_FrameFocusRect) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_Splitter) {
        painter->fillRect(option->rect, colors().hairline);
    } else if (element == CE_MenuItem) {
        paintMenuItem(*painter, *qstyleoption_cast<const QStyleOptionMenuItem*>(option));
    } else if (element == CE_HeaderSection) {
        paintBar(*painter, option->rect, colors().page);
    } else if (element == CE_PushButtonLabel && isPrimary(option)) {
        QStyleOptionButton onAccent = *qstyleoption_cast<const QStyleOptionButton*>(option);
        onAccent.palette.setColor(QPalette::ButtonText, colors().onAccent);
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else if (element == CE_MenuBarEmptyArea || element == CE_MenuBarItem) {
        paintBar(*painter, option->rect, colors().sidebar);
        if (const auto* title = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            element == CE_MenuBarItem) {
            if (has(option, State_Selected)) {
                paintBox(*painter, option->rect.adjusted(0, 1, 0, -2), colors().selection);
            }
            painter->setPen(colors().text);
            painter->drawText(option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, title->text);
        }
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (control == CC_ComboBox) {
        paintBox(*painter, option->rect, colors().page,
                 has(option, State_HasFocus) ? colors().accent : colors().outline);
        paintIcon(*painter, Icon::Down,
                  centredSquare(subControlRect(control, option, SC_ComboBoxArrow, widget).center(), 14),
                  colors().quietText);
        return;
    }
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
        const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
        return control == CC_ComboBox && part == SC_ComboBoxEditField
                   ? rect.adjusted(fieldPadding - 2, 1, 0, -1)
                   : rect;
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
    if (type == CT_PushButton || type == CT_ComboBox || (type == CT_LineEdit && isFramedField(option))) {
        return {plain.width() + 2 * fieldPadding, option->fontMetrics.height() + 2 * fieldPadding};
    }
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        type == CT_MenuItem && item != nullptr) {
        const bool isSeparator = item->menuItemType == QStyleOptionMenuItem::Separator;
        return {size.width() + 3 * menuGutter, isSeparator ? 9 : option->fontMetrics.height() + 10};
    }
    return type == CT_ItemViewItem ? plain + QSize(0, fieldPadding) : plain;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    if (metric == PM_ScrollBarExtent) {
        return scrollBarWidth;
    }
    if (metric == PM_MenuVMargin) {
        return fieldPadding;
    }
    // Wide enough that a scroll area's contents leave the frame's round corners alone.
    if (metric == PM_DefaultFrameWidth && widget != nullptr && widget->inherits("QAbstractScrollArea")) {
        return 3;
    }
    return metric == PM_SplitterWidth ? 1 : QProxyStyle::pixelMetric(metric, option, widget);
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    // Every menu bar asks for it, and Qt's own would load all the image plugins before the first paint.
    return which == SP_ToolBarHorizontalExtensionButton ? themedIcon(Icon::Right)
                                                        : QProxyStyle::standardIcon(which, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup ||
        hint == SH_EtchDisabledText || hint == SH_UnderlineShortcut) {
        return 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace satchel
