#include "ui/compare/ribbons.h"

#include <QPainter>
#include <QPainterPath>

namespace satchel {

Ribbons::Ribbons(VersionPane& left, VersionPane& right, Difference difference)
    : left_(left), right_(right), difference_(std::move(difference)) {
    setObjectName(u"ribbons"_s);
    setFixedWidth(40);
    for (const VersionPane* pane : {&left, &right}) {
        connect(pane, &QPlainTextEdit::updateRequest, this, [this] { update(); });
    }
}

// The changed lines are in order on both sides, unlike the moves, so a paint need not go through them all.
std::vector<Ribbons::Band> Ribbons::visibleBands() const {
    const Span onLeft = left_.visibleText();
    const Span onRight = right_.visibleText();
    const auto first = std::ranges::partition_point(difference_.lines, [&](const Hunk& hunk) {
        return hunk.before.end < onLeft.begin && hunk.after.end < onRight.begin;
    });
    return bandsOf({first, std::partition_point(first, difference_.lines.end(), [&](const Hunk& hunk) {
                        return hunk.before.begin <= onLeft.end || hunk.after.begin <= onRight.end;
                    })});
}

std::vector<Ribbons::Band> Ribbons::bandsOf(std::span<const Hunk> hunks) const {
    const Span onLeft = left_.visibleText();
    const Span onRight = right_.visibleText();
    std::vector<qsizetype> leftEdges;
    std::vector<qsizetype> rightEdges;
    std::vector<bool> areColoured;
    for (const Hunk& hunk : hunks) {
        const auto isOutside = [](Span span, Span visible) {
            return span.end < visible.begin || span.begin > visible.end;
        };
        if (!isOutside(hunk.before, onLeft) || !isOutside(hunk.after, onRight)) {
            leftEdges.insert(leftEdges.end(), {hunk.before.begin, hunk.before.end});
            rightEdges.insert(rightEdges.end(), {hunk.after.begin, hunk.after.end});
            areColoured.push_back(left_.isColoured(hunk.before) || right_.isColoured(hunk.after));
        }
    }
    const std::vector<int> left = left_.topsOf(leftEdges);
    const std::vector<int> right = right_.topsOf(rightEdges);
    std::vector<Band> bands;
    for (size_t edge = 0; edge < left.size(); edge += 2) {
        bands.push_back({left[edge], std::max(left[edge + 1], left[edge] + 1), right[edge],
                         std::max(right[edge + 1], right[edge] + 1), areColoured[edge / 2]});
    }
    return bands;
}

void Ribbons::follow(const VersionPane& leader) {
    const bool isLeft = &leader == &left_;
    const auto there = isLeft ? &Hunk::before : &Hunk::after;
    const auto here = isLeft ? &Hunk::after : &Hunk::before;
    const auto [position, linesIn] = leader.top();
    (isLeft ? right_ : left_)
        .scrollTo(position == 0 ? 0 : counterpartOf(position, difference_.alignment, there, here), linesIn);
}

void Ribbons::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isRightToLeft()) {
        painter.setTransform(QTransform(-1, 0, 0, 1, width(), 0));
    }
    const qreal right = width();
    const auto across = [&](const Band& band, QColor (*colorOf)(Tint)) {
        QLinearGradient gradient(0, 0, right, 0);
        gradient.setStops({{0, colorOf(left_.tint())}, {1, colorOf(right_.tint())}});
        return band.isColoured ? QBrush(gradient) : QBrush(colorOf(Tint::Neutral));
    };
    const auto curve = [&](qreal from, qreal to) {
        QPainterPath path({0, from});
        path.cubicTo(right / 2, from, right / 2, to, right, to);
        return path;
    };
    for (const Band& band : visibleBands()) {
        QPainterPath ribbon = curve(band.leftTop, band.rightTop);
        ribbon.connectPath(curve(band.leftBottom, band.rightBottom).toReversed());
        painter.fillPath(ribbon, across(band, lineColor));
        const QPen edge(across(band, wordColor), 1);
        painter.strokePath(curve(band.leftTop + 0.5, band.rightTop + 0.5), edge);
        painter.strokePath(curve(band.leftBottom - 0.5, band.rightBottom - 0.5), edge);
    }
    for (const Band& move : visibleMoves()) {
        painter.strokePath(
            curve((move.leftTop + move.leftBottom) / 2.0, (move.rightTop + move.rightBottom) / 2.0),
            movePen());
    }
}

} // namespace satchel
