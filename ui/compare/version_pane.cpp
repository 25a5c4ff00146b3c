#include "ui/compare/version_pane.h"

#include "sync/diff/lines.h"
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

// An overlap in which this version has no lines stays a place between two.
std::vector<Span> linesOf(QStringView text, std::vector<Span> spans) {
    spans = inOrder(std::move(spans));
    for (Span done; Span & span : spans) {
        if (span.size() > 0 || !isLineStart(text, span.begin)) {
            const qsizetype last = std::max(span.begin, span.end - 1);
            span = {span.begin < done.end ? done.begin : startOfLine(text, span.begin),
                    last < done.end ? done.end : endOfLine(text, last)};
        }
        done = span;
    }
    return inOrder(std::move(spans));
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

QPen movePen() {
    return {colors().quietText, 1, Qt::DashLine};
}

VersionPane::VersionPane(const QString& text, Tint tint, VersionMarks marks)
    : tint_(tint), marks_{inOrder(std::move(marks.lines)), inOrder(std::move(marks.words)),
                          inOrder(std::move(marks.moves))},
      colouredLines_(marks.overlaps ? linesOf(text, *marks.overlaps) : marks_.lines) {
    if (marks.overlaps) {
        marks_.overlaps = inOrder(*std::move(marks.overlaps));
    }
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

QStringList VersionPane::colouredWords() const {
    QStringList words;
    for (const QTextEdit::ExtraSelection& mark : extraSelections()) {
        if (mark.format.background() == wordColor(tint_)) {
            words += selectedText(mark.cursor);
        }
    }
    return words;
}

bool VersionPane::isColoured(Span lines) const {
    return std::ranges::any_of(touching(colouredLines_, lines), [lines](Span span) {
        return span == lines || (span.begin < lines.end && lines.begin < span.end);
    });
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
    const Span visible{cursorForPosition({}).position(), visibleText().end};
    QList<QTextEdit::ExtraSelection> marks;
    for (const Span& span : touching(marks_.words, visible)) {
        if (span.size() > 0 && marks.size() < mostMarks) {
            const bool isColoured = !marks_.overlaps || !touching(*marks_.overlaps, span).empty();
            QTextCharFormat format;
            format.setBackground(wordColor(isColoured ? tint_ : Tint::Neutral));
            // So that colour is not the only signal.
            format.setFontUnderline(isColoured);
            marks.append({cursorOver(span), format});
        }
    }
    setExtraSelections(marks);
}

std::vector<QRect> VersionPane::bandsOf(const std::vector<Span>& lines) const {
    std::vector<qsizetype> edges;
    for (const Span& span : touching(lines, visibleText())) {
        edges.insert(edges.end(), {span.begin, span.end});
    }
    const std::vector<int> tops = topsOf(edges);
    std::vector<QRect> bands;
    for (size_t edge = 0; edge < tops.size(); edge += 2) {
        // Where only the other side has lines, the edges alone show their place.
        bands.emplace_back(0, tops[edge], viewport()->width(), std::max(tops[edge + 1] - tops[edge], 1));
    }
    return bands;
}

void VersionPane::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        for (const auto& [lines, tint] :
             {std::pair(&marks_.lines, Tint::Neutral), std::pair(&colouredLines_, tint_)}) {
            for (const QRect& band : bandsOf(*lines)) {
                painter.fillRect(band, wordColor(tint));
                if (band.height() > 2) {
                    painter.fillRect(band.adjusted(0, 1, 0, -1), lineColor(tint));
                }
            }
        }
        painter.setPen(movePen());
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QRect& band : bandsOf(marks_.moves)) {
            painter.drawRoundedRect(QRectF(band).adjusted(3.5, 0.5, -0.5, -0.5), 4, 4);
        }
    }
    ExactTextEdit::paintEvent(event);
}

void VersionPane::resizeEvent(QResizeEvent* event) {
    ExactTextEdit::resizeEvent(event);
    markVisibleWords();
}

} // namespace satchel
