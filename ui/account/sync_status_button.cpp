#include "ui/account/sync_status_button.h"

#include "ui/theme/theme.h"

#include <QStyleOption>
#include <QStylePainter>
#include <QTextDocument>

namespace satchel {
namespace {

constexpr int markSize = 18;
constexpr QMargins aroundText(markSize + 16, 7, 2, 7);

} // namespace

SyncStatusButton::SyncStatusButton() {
    setObjectName(u"syncStatus"_s);
    setFont(scaled(font(), 0.92));
    // A button's height is otherwise fixed at that of one line.
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    ageing_.setSingleShot(true);
    connect(&ageing_, &QTimer::timeout, this, &SyncStatusButton::showStatus);
}

void SyncStatusButton::setStatus(const SyncStatus& status) {
    status_ = status;
    showStatus();
}

void SyncStatusButton::showStatus() {
    const StatusWords words = describe(status_, Environment::system().clock->now());
    icon_ = words.icon;
    setText(words.text);
    setAccessibleDescription(accountDetails(status_).join(u'\n'));
    setToolTip(Qt::convertFromPlainText(accessibleDescription(), Qt::WhiteSpaceNormal));
    if (status_.state == SyncState::Synced) {
        ageing_.start(1min);
    }
}

QString SyncStatusButton::textFor(int width) const {
    const bool fits =
        fontMetrics().horizontalAdvance(text()) <= width - aroundText.left() - aroundText.right();
    return fits ? text() : text().replace(u" · "_s, u"\n"_s);
}

QSize SyncStatusButton::sizeHint() const {
    return QSize(0, fontMetrics().height()).grownBy(aroundText);
}

int SyncStatusButton::heightForWidth(int width) const {
    const QRect room = QRect(0, 0, width, QWIDGETSIZE_MAX) - aroundText;
    return (fontMetrics().boundingRect(room, Qt::TextWordWrap, textFor(width)) + aroundText).height();
}

void SyncStatusButton::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOption option;
    option.initFrom(this);
    painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);
    const bool warns = icon_ == Icon::Warning || icon_ == Icon::Conflict;
    const QColor color = warns ? colors().warning : colors().quietText;
    paintIcon(painter, icon_, QRect(8, (height() - markSize) / 2, markSize, markSize), color);
    painter.setPen(color);
    painter.drawText(rect() - aroundText, Qt::TextWordWrap | Qt::AlignVCenter, textFor(width()));
}

} // namespace satchel
