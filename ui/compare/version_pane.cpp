#include "ui/compare/version_pane.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace satchel {
namespace {

std::vector<Span> inOrder(std::vector<Span> spans) {
    std::ranges::sort(spans, {}, &Span::begin);
    std::vector<Span> joined;
    for (const Span& span : spans) {
        if (!joined.empty() && span.begin < joined.back().end) {
            joined.back().end = std::max(joined.back().end, span.end);
        } else {
            joined.push_back(span);
        }
    }
    return joined;
}

std::span<const Span> touching(const std::vector<Span>& spans, Span range) {
    const auto first = std::ranges::partition_point(spans, [&](Span span) { return span.end < range.begin; });
    return {first,
            std::partition_point(first, spans.end(), [&](Span span) { return span.begin <= range.end; })};
}

} // namespace

QColor lineColor(Tint tint) {
    return tint == Tint::Mine     ? colors().mineTint
           : tint == Tint::Theirs ? colors().theirsTint
                                  : colors().code;
}

QColor wordColor(Tint tint) {
    return tint == Tint::Mine     ? colors().mineMark
           : tint == Tint::Theirs ? colors().theirsMark
                                  : colors().neutralMark;
}

VersionPane::VersionPane(const QString& text, Tint tint, std::vector<Span> lines, std::vector<Span> words)
    : tint_(tint), lines_(inOrder(std::move(lines))), words_(inOrder(std::move(words))) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(10);
    setText(text);
    connect(this, &QPlainTextEdit::updateRequest, this, [this] {
        if (const int line = verticalScrollBar()->value(); std::exchange(topLine_, line) != line) {
            markVisibleWords();
            emit scrolled();
        }
    });
}

QStringList VersionPane::markedWords() const {
    QStringList words;
    for (const QTextEdit::ExtraSelection& mark : extraSelections()) {
        words += selectedText(mark.cursor);
    }
    return words;
}

Span VersionPane::visibleText() const {
    const auto blocks = visibleBlocks();
    return blocks.empty() ? Span()
                          : Span{blocks.front().first.position(),
                                 blocks.back().first.position() + blocks.back().first.length()};
}

std::vector<int> VersionPane::topsOf(const std::vector<qsizetype>& lineStarts) const {
    constexpr int beyond = 40;
    const auto blocks = visibleBlocks();
    std::vector<int> tops;
    for (const qsizetype start : lineStarts) {
        const auto block = std::ranges::lower_bound(
            blocks, start, {}, [](const auto& visible) { return visible.first.position(); });
        const int top = blocks.empty() || start < blocks.front().first.position() ? -beyond
                        : block == blocks.end() ? blocks.back().second.bottom() + 1
                                                : block->second.top();
        tops.push_back(std::clamp(top, -beyond, viewport()->height() + beyond));
    }
    return tops;
}

std::pair<qsizetype, int> VersionPane::top() const {
    const QTextBlock block = firstVisibleBlock();
    return {block.position(), verticalScrollBar()->value() - block.firstLineNumber()};
}

void VersionPane::scrollTo(qsizetype position, int linesIn) {
    const QTextBlock block = document()->findBlock(static_cast<int>(position));
    // Until it is laid out, a paragraph counts as one line.
    blockBoundingRect(block);
    verticalScrollBar()->setValue(block.firstLineNumber() + std::min(linesIn, block.lineCount() - 1));
}

void VersionPane::centreOn(qsizetype position) {
    setTextCursor(cursorOver({position, position}));
    centerCursor();
}

void VersionPane::markVisibleWords() {
    // More than a screen can hold; the rest are far down one long paragraph.
    constexpr qsizetype mostMarks = 500;
    QTextCharFormat format;
    format.setBackground(wordColor(tint_));
    // So that colour is not the only signal.
    format.setFontUnderline(true);
    const Span visible{cursorForPosition({}).position(), visibleText().end};
    QList<QTextEdit::ExtraSelection> marks;
    for (const Span& span : touching(words_, visible)) {
        if (span.size() > 0 && marks.size() < mostMarks) {
            marks.append({cursorOver(span), format});
        }
    }
    setExtraSelections(marks);
}

void VersionPane::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        std::vector<qsizetype> edges;
        for (const Span& span : touching(lines_, visibleText())) {
            edges.insert(edges.end(), {span.begin, span.end});
        }
        const std::vector<int> tops = topsOf(edges);
        for (size_t edge = 0; edge < tops.size(); edge += 2) {
            // Where only the other side has lines, the edges alone show their place.
            const QRect band(0, tops[edge], viewport()->width(), std::max(tops[edge + 1] - tops[edge], 1));
            painter.fillRect(band, wordColor(tint_));
            if (band.height() > 2) {
                painter.fillRect(band.adjusted(0, 1, 0, -1), lineColor(tint_));
            }
        }
    }
    ExactTextEdit::paintEvent(event);
}

void VersionPane::resizeEvent(QResizeEvent* event) {
    ExactTextEdit::resizeEvent(event);
    markVisibleWords();
}

} // namespace satchel
