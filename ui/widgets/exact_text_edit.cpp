#include "ui/widgets/exact_text_edit.h"

#include "app/notes/note.h"
#include "app/text/line_breaks.h"

#include <QMimeData>

namespace satchel {

ExactTextEdit::ExactTextEdit() {
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ExactTextEdit::setText(const QString& text) {
    if (wordWrapMode() == QTextOption::WrapAnywhere) {
        clear();
        setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    }
    prepareFor(text);
    setPlainText(text);
}

void ExactTextEdit::prepareFor(QStringView text) {
    // Looking for the end of a longer word on each of its lines takes Qt quadratic time.
    constexpr qsizetype longestWord = 20'000;
    for (qsizetype at = 0; at + longestWord <= text.size(); at += longestWord / 2) {
        if (std::ranges::none_of(text.sliced(at, longestWord), [](QChar one) {
                return one.isSpace() || one.script() == QChar::Script_Han;
            })) {
            setWordWrapMode(QTextOption::WrapAnywhere);
            return;
        }
    }
}

QString ExactTextEdit::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

QString ExactTextEdit::selectedText(const QTextCursor& cursor) {
    return cursor.selectedText().replace(QChar::ParagraphSeparator, u'\n');
}

QTextCursor ExactTextEdit::cursorOver(Span span) const {
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(span.begin));
    cursor.setPosition(static_cast<int>(span.end), QTextCursor::KeepAnchor);
    return cursor;
}

void ExactTextEdit::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::InsertLineSeparator) && !isReadOnly()) {
        insertPlainText(u"\n"_s);
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

QMimeData* ExactTextEdit::createMimeDataFromSelection() const {
    auto* copied = new QMimeData;
    copied->setText(selectedText(textCursor()));
    return copied;
}

void ExactTextEdit::insertFromMimeData(const QMimeData* source) {
    if (isReadOnly() || !source->hasText()) {
        return;
    }
    const QString pasted = withPlainBreaks(source->text());
    const QTextCursor cursor = textCursor();
    const QString result =
        text().replace(cursor.selectionStart(), cursor.selectionEnd() - cursor.selectionStart(), pasted);
    if (const Status fits = checkLimits({.body = result}); !fits) {
        emit refused(fits.error());
        return;
    }
    prepareFor(pasted);
    insertPlainText(pasted);
    ensureCursorVisible();
}

std::vector<std::pair<QTextBlock, QRect>> ExactTextEdit::visibleBlocks() const {
    std::vector<std::pair<QTextBlock, QRect>> blocks;
    QTextBlock block = firstVisibleBlock();
    qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    for (; block.isValid() && top < viewport()->height(); block = block.next()) {
        const qreal bottom = top + blockBoundingRect(block).height();
        // The last paragraph's rectangle takes in the document's margin.
        const qreal margin = block.next().isValid() ? 0 : document()->documentMargin();
        blocks.emplace_back(block, QRect(QPoint(0, qRound(top)),
                                         QPoint(viewport()->width() - 1, qRound(bottom - margin) - 1)));
        top = bottom;
    }
    return blocks;
}

} // namespace satchel
