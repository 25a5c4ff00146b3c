#pragma once

#include "ui/page/shaper.h"
#include "ui/theme/theme.h"

namespace satchel {

// A stretch of the source as it is laid out: the text of a line, a table's cell or a property's value.
// Positions are those of the source, and places those of the line that holds it.
class Field {
public:
    Field(const StyledText& text, Shaper& shaper, qreal width, Qt::Alignment alignment = Qt::AlignLeading);

    Span source() const { return source_; }
    bool holds(qsizetype position) const { return position >= source_.begin && position <= source_.end; }
    QString shownText() const { return shaped_->layout.text(); }
    bool isRightToLeft() const { return shaped_->layout.textOption().textDirection() == Qt::RightToLeft; }
    const std::vector<Run>& runs() const { return runs_; }

    QRectF rect() const { return rect_; }
    void moveTo(QPointF topLeft) { rect_.moveTopLeft(topLeft); }
    // The place of each row, as wide as its text.
    std::vector<QRectF> rows() const;

    // It has no width. `ahead` counts into what an input method has inserted there.
    QRectF caretRect(qsizetype position, std::optional<int> ahead = std::nullopt) const;
    qsizetype positionAt(QPointF point) const;
    std::vector<QRectF> rectsOf(Span span) const;
    std::vector<std::pair<QRectF, const Figure*>> figures() const;

    void paintGrounds(QPainter& painter, const Colors& colors) const;
    void paint(QPainter& painter) const;

private:
    qsizetype shownAt(qsizetype position) const;
    qsizetype sourceAt(qsizetype shown) const;
    // Each with its row's baseline.
    std::vector<std::pair<QRectF, qreal>> rectsOfShown(Span shown) const;

    Span source_;
    std::vector<Run> runs_;
    std::shared_ptr<const ShapedText> shaped_;
    QRectF rect_;
    qreal em_;
};

} // namespace satchel
