#include "ui/conflict/version_pane.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace satchel {
namespace {

Span spanOf(const QTextBlock& block) {
    return {block.position(), block.position() + block.length()};
}

} // namespace

VersionPane::VersionPane(Side side, const QString& text, std::vector<Hunk> lines, std::vector<Hunk> words)
    : side_(side), lines_(std::move(lines)), words_(std::move(words)) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    document()->setDocumentMargin(10);
    setPlainText(text);
}

QStringList VersionPane::markedWords() const {
    QStringList words;
    for (const QTextEdit::ExtraSelection& mark : extraSelections()) {
        words += selectedText(mark.cursor);
    }
    return words;
}

void VersionPane::scrollToFirstChange() {
    if (!words_.empty()) {
        const qsizetype first = own(words_.front()).begin;
        setTextCursor(cursorOver({first, first}));
        centerCursor();
    }
}

void VersionPane::follow(const VersionPane& other) {
    const QTextBlock top = other.firstVisibleBlock();
    // Past the last change above the top, the two texts run alike.
    const auto next = std::ranges::upper_bound(lines_, top.position(), {},
                                               [&](const Hunk& hunk) { return other.own(hunk).begin; });
    qsizetype position = top.position();
    if (next != lines_.begin()) {
        const Span there = other.own(*std::prev(next));
        const Span here = own(*std::prev(next));
        position = position >= there.end ? here.end + position - there.end
                                         : here.begin + (position - there.begin) * here.size() / there.size();
    }
    const QTextBlock match = document()->findBlock(static_cast<int>(position));
    const int linesIn = other.verticalScrollBar()->value() - top.firstLineNumber();
    verticalScrollBar()->setValue(
        other.verticalScrollBar()->value() == 0 ? 0 : match.firstLineNumber() + linesIn);
}

std::span<const Hunk> VersionPane::within(const std::vector<Hunk>& hunks, Span range) const {
    const auto first =
        std::ranges::partition_point(hunks, [&](const Hunk& hunk) { return own(hunk).end <= range.begin; });
    const auto last = std::partition_point(first, hunks.end(),
                                           [&](const Hunk& hunk) { return own(hunk).begin < range.end; });
    return {first, last};
}

void VersionPane::markVisibleWords() {
    const auto blocks = visibleBlocks();
    QList<QTextEdit::ExtraSelection> marks;
    if (!blocks.empty()) {
        QTextCharFormat format;
        format.setBackground(side_ == Side::Mine ? colors().mineMark : colors().theirsMark);
        // So that colour is not the only signal.
        format.setFontUnderline(true);
        for (const Hunk& hunk :
             within(words_, {spanOf(blocks.front().first).begin, spanOf(blocks.back().first).end})) {
            if (own(hunk).size() > 0) {
                marks.append({cursorOver(own(hunk)), format});
            }
        }
    }
    setExtraSelections(marks);
}

void VersionPane::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        for (const auto& [block, rect] : visibleBlocks()) {
            if (!within(lines_, spanOf(block)).empty()) {
                painter.fillRect(rect, side_ == Side::Mine ? colors().mineTint : colors().theirsTint);
            }
        }
    }
    ExactTextEdit::paintEvent(event);
}

void VersionPane::resizeEvent(QResizeEvent* event) {
    ExactTextEdit::resizeEvent(event);
    markVisibleWords();
}

void VersionPane::scrollContentsBy(int dx, int dy) {
    ExactTextEdit::scrollContentsBy(dx, dy);
    markVisibleWords();
}

} // namespace satchel
