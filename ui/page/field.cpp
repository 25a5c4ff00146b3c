#include "ui/page/field.h"

#include <QGlyphRun>
#include <QPainter>

#include <ranges>

namespace satchel {

Field::Field(const StyledText& text, Shaper& shaper, qreal width, Qt::Alignment alignment)
    : source_(text.span()), em_(shaper.em() * text.base().percent / 100) {
    StyledText::Shown shown = text.shown();
    shaped_ = shaper.shape(shown, text.base(), width, alignment);
    runs_ = std::move(shown.runs);
    rect_ = {0, 0, width, shaped_->rows.back().top + shaped_->rows.back().height};
}

std::vector<QRectF> Field::rows() const {
    std::vector<QRectF> rects;
    for (int index = 0; const ShapedText::Row& row : shaped_->rows) {
        const QRectF text = shaped_->layout.lineAt(index++).naturalTextRect();
        rects.push_back(QRectF(text.left(), row.top, text.width(), row.height).translated(rect_.topLeft()));
    }
    return rects;
}

// What is inserted at a position comes before it, but for that at the end.
qsizetype Field::shownAt(qsizetype position) const {
    const auto run = std::ranges::partition_point(
        runs_, [position](const Run& each) { return each.source.end <= position; });
    if (run == runs_.end()) {
        const auto last = std::ranges::find_if(runs_.rbegin(), runs_.rend(),
                                               [](const Run& each) { return each.source.size() > 0; });
        return last == runs_.rend() ? 0 : last->shown.end;
    }
    return run->shown.begin + (run->isVerbatim ? std::max<qsizetype>(position - run->source.begin, 0) : 0);
}

// At either end, the position lies outside the marks that are hidden there.
qsizetype Field::sourceAt(qsizetype shown) const {
    const auto run =
        std::ranges::partition_point(runs_, [shown](const Run& each) { return each.shown.end <= shown; });
    if (run == runs_.end() || shown == 0) {
        return run == runs_.end() ? source_.end : source_.begin;
    }
    return run->isVerbatim             ? run->source.begin + shown - run->shown.begin
           : shown == run->shown.begin ? run->source.begin
                                       : run->source.end;
}

QRectF Field::caretRect(qsizetype position, std::optional<int> ahead) const {
    qsizetype shown = shownAt(position);
    if (ahead) {
        const auto inserted = std::ranges::find_if(runs_, [position](const Run& each) {
            return each.source == Span{position, position} && each.style.isUnderlined;
        });
        shown =
            inserted == runs_.end() ? shown : std::min(inserted->shown.begin + *ahead, inserted->shown.end);
    }
    const QTextLine line = shaped_->layout.lineForTextPosition(static_cast<int>(shown));
    const qreal x = std::min(line.cursorToX(static_cast<int>(shown)), rect_.width() + em_ / 2);
    const qreal baseline = shaped_->rows[line.lineNumber()].baseline;
    return QRectF(x, baseline - std::round(em_), 0, std::round(em_ * 1.3)).translated(rect_.topLeft());
}

qsizetype Field::positionAt(QPointF point) const {
    point -= rect_.topLeft();
    const auto row = std::ranges::partition_point(
        shaped_->rows.begin(), shaped_->rows.end() - 1,
        [&](const ShapedText::Row& each) { return each.top + each.height <= point.y(); });
    return sourceAt(
        shaped_->layout.lineAt(static_cast<int>(row - shaped_->rows.begin())).xToCursor(point.x()));
}

std::vector<std::pair<QRectF, qreal>> Field::rectsOfShown(Span shown) const {
    std::vector<std::pair<QRectF, qreal>> rects;
    for (auto at = static_cast<int>(shown.begin); at < shown.end;) {
        const QTextLine line = shaped_->layout.lineForTextPosition(at);
        const int end = std::clamp(line.textStart() + line.textLength(), at + 1, static_cast<int>(shown.end));
        const ShapedText::Row& row = shaped_->rows[line.lineNumber()];
        const auto add = [&](qreal one, qreal other) {
            rects.emplace_back(QRectF(std::min(one, other), row.top, std::abs(other - one), row.height)
                                   .translated(rect_.topLeft()),
                               rect_.top() + row.baseline);
        };
        if (shaped_->hasRightToLeft) {
            for (const auto glyphs = line.glyphRuns(at, end - at); const QGlyphRun& each : glyphs) {
                add(each.boundingRect().left(), each.boundingRect().right());
            }
        } else {
            add(line.cursorToX(at), line.cursorToX(end));
        }
        at = end;
    }
    return rects;
}

std::vector<QRectF> Field::rectsOf(Span span) const {
    if (span.end <= source_.begin || span.begin >= source_.end) {
        return {};
    }
    const auto rects = rectsOfShown({shownAt(span.begin), shownAt(span.end)});
    std::vector<QRectF> places(rects.size());
    std::ranges::transform(rects, places.begin(), &std::pair<QRectF, qreal>::first);
    return places;
}

std::vector<std::pair<QRectF, const Figure*>> Field::figures() const {
    std::vector<std::pair<QRectF, const Figure*>> placed;
    for (const Run& run : runs_) {
        if (run.figure) {
            const auto at = static_cast<int>(run.shown.begin);
            const QTextLine line = shaped_->layout.lineForTextPosition(at);
            const QPointF corner(std::min(line.cursorToX(at), line.cursorToX(at + 1)),
                                 shaped_->rows[line.lineNumber()].baseline + run.figure->descent -
                                     run.figure->size.height());
            placed.emplace_back(QRectF(rect_.topLeft() + corner, run.figure->size), run.figure.get());
        }
    }
    return placed;
}

void Field::paintGrounds(QPainter& painter, const Colors& colors) const {
    using Ground = TextStyle::Ground;
    for (auto run = runs_.begin(); run != runs_.end();) {
        const Ground ground = run->style.ground;
        const auto end = std::find_if(run, runs_.end(), [ground](const Run& each) {
            return each.style.ground != ground && each.shown.size() > 0;
        });
        const Span shown{std::exchange(run, end)->shown.begin, end[-1].shown.end};
        if (ground == Ground::None) {
            continue;
        }
        const bool isRound = ground == Ground::Tag || ground == Ground::Item;
        const qreal padding = em_ * (ground == Ground::Item        ? 0.25
                                     : ground == Ground::Highlight ? 0.04
                                                                   : 0.1);
        painter.setBrush(ground == Ground::Highlight ? colors.found
                         : ground == Ground::Tag     ? tintOf(colors.accent)
                                                     : tintOf(colors.quietText));
        painter.setPen(ground == Ground::Key ? QPen(colors.neutralMark) : QPen(Qt::NoPen));
        for (const auto& [rect, baseline] : rectsOfShown(shown)) {
            const QRectF box(rect.left() - padding, baseline - em_, rect.width() + 2 * padding, em_ * 1.32);
            painter.drawRoundedRect(box, isRound ? box.height() / 2 : 3, isRound ? box.height() / 2 : 3);
        }
    }
}

void Field::paint(QPainter& painter) const {
    shaped_->layout.draw(&painter, rect_.topLeft());
    for (const auto& [rect, figure] : figures()) {
        painter.save();
        figure->paint(painter, rect);
        painter.restore();
    }
}

} // namespace satchel
