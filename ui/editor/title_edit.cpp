#include "ui/editor/title_edit.h"

#include "app/notes/note.h"
#include "app/text/line_breaks.h"
#include "app/text/text_edits.h"
#include "ui/theme/theme.h"

#include <QMimeData>
#include <QPainter>

namespace satchel {

TitleEdit::TitleEdit() {
    setObjectName(u"title"_s);
    setAccessibleName(tr("Note title"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabChangesFocus(true);
    document()->setDocumentMargin(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TitleEdit::fitHeight);
    connect(this, &QPlainTextEdit::textChanged, this, &TitleEdit::noticeChange);
}

void TitleEdit::showTitle(const QString& title) {
    known_ = title;
    setText(title);
}

void TitleEdit::restoreTitle(const QString& title) {
    known_ = title;
    cursorOver({0, text().size()}).insertText(title);
}

void TitleEdit::setAsksQuietly(bool isQuiet) {
    if (std::exchange(isQuiet_, isQuiet) != isQuiet) {
        viewport()->update();
    }
}

void TitleEdit::noticeChange() {
    const QString title = text();
    if (title == known_) {
        return;
    }
    if (title.size() > known_.size() && !checkLimits({.title = title})) {
        // The edit is refused whole, where cutting the title would lose its end in silence.
        const Hunk added = differingCharacters(known_, title);
        cursorOver(added.after).insertText(slice(known_, added.before).toString());
        emit refused(titleTooLong());
        return;
    }
    known_ = title;
    emit edited(title);
}

void TitleEdit::fitHeight() {
    constexpr int mostRows = 3;
    const int rows = std::clamp(qRound(document()->documentLayout()->documentSize().height()), 1, mostRows);
    setFixedHeight(rows * qCeil(QFontMetricsF(font()).lineSpacing()) + 3);
}

void TitleEdit::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::InsertParagraphSeparator) ||
        event->matches(QKeySequence::InsertLineSeparator) ||
        (event->matches(QKeySequence::MoveToNextLine) && !textCursor().movePosition(QTextCursor::Down))) {
        emit left();
    } else {
        ExactTextEdit::keyPressEvent(event);
    }
}

void TitleEdit::insertFromMimeData(const QMimeData* source) {
    const QString pasted = source->text();
    if (!checkLimits({.title = pasted})) {
        emit refused(titleTooLong());
    } else if (!pasted.isEmpty()) {
        insertPlainText(withPlainBreaks(pasted).replace(u'\n', u' '));
    }
}

void TitleEdit::paintEvent(QPaintEvent* event) {
    if (document()->isEmpty() && !isComposing()) {
        const bool isSmall = isQuiet_ && !hasFocus();
        QPainter painter(viewport());
        painter.setPen(colors().quietText);
        painter.setFont(isSmall ? scaled(font(), 0.53) : font());
        painter.drawText(QPoint(0, fontMetrics().ascent()),
                         isSmall ? tr("Listed by its first line, until you give it a title") : tr("Title"));
    }
    ExactTextEdit::paintEvent(event);
}

void TitleEdit::changeEvent(QEvent* event) {
    ExactTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitHeight();
    }
}

} // namespace satchel
