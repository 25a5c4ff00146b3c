#include "ui/page/line_box.h"

#include <QPainter>
#include <QPainterPath>

#include <ranges>

namespace satchel {
namespace {

void paintTint(QPainter& painter, const Ornament& box) {
    // Soft edges would show as seams between the lines.
    painter.setRenderHint(QPainter::Antialiasing, box.isRoundAbove || box.isRoundBelow);
    if (!box.isRoundAbove && !box.isRoundBelow) {
        painter.drawRect(box.rect);
        return;
    }
    const qreal radius = std::min<qreal>(cornerRadius, std::min(box.rect.width(), box.rect.height()) / 2);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addRoundedRect(box.rect, radius, radius);
    if (box.isRoundAbove != box.isRoundBelow) {
        path.addRect(box.rect.adjusted(0, box.isRoundAbove ? radius : 0, 0, box.isRoundBelow ? -radius : 0));
    }
    painter.drawPath(path);
}

void paintOrnaments(QPainter& painter, const std::vector<Ornament>& ornaments, const Colors& colors) {
    using Shape = Ornament::Shape;
    for (const Ornament& each : ornaments) {
        const bool isHollow = each.shape == Shape::Ring || each.shape == Shape::EmptyBox;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isHollow ? QPen(each.colour, 1.2) : QPen(Qt::NoPen));
        painter.setBrush(isHollow ? QBrush() : QBrush(each.colour));
        const QRectF rect = isHollow ? each.rect.adjusted(0.6, 0.6, -0.6, -0.6) : each.rect;
        if (each.shape == Shape::Box) {
            paintTint(painter, each);
        } else if (each.shape == Shape::Disc || each.shape == Shape::Ring) {
            painter.drawEllipse(rect);
        } else if (each.shape == Shape::Icon) {
            paintIcon(painter, each.icon, rect, each.colour);
        } else {
            painter.drawRoundedRect(rect, rect.width() / 4, rect.width() / 4);
        }
        if (each.shape == Shape::TickedBox) {
            paintIcon(painter, Icon::Check, rect, colors.onAccent, 3);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

const Field* LineBox::fieldFor(qsizetype position) const {
    const auto after = std::ranges::partition_point(
        fields, [position](const Field& each) { return each.source().begin <= position; });
    return fields.empty() ? nullptr : after == fields.begin() ? &*after : &after[-1];
}

const Field* LineBox::fieldAt(QPointF point) const {
    const auto nearest =
        std::ranges::min_element(fields.rbegin(), fields.rend(), {}, [point](const Field& each) {
            return std::max({each.rect().left() - point.x(), point.x() - each.rect().right(), 0.0});
        });
    return fields.empty() ? nullptr : &*nearest;
}

std::vector<qreal> LineBox::breaks() const {
    std::vector<qreal> found;
    if (!isGrid && !fields.empty()) {
        for (const QRectF& row : fields.back().rows()) {
            found.push_back(row.bottom());
        }
        found.pop_back();
        for (const auto& [rect, figure] : fields.back().figures()) {
            std::ranges::transform(figure->breaks, std::back_inserter(found),
                                   [top = rect.top()](qreal y) { return top + y; });
        }
        std::ranges::sort(found);
    }
    found.push_back(height);
    return found;
}

void LineBox::mirror(qreal width) {
    const auto flip = [width](QRectF& rect) { rect.moveLeft(width - rect.right()); };
    for (auto* texts : {&fields, &labels}) {
        for (Field& field : *texts) {
            field.moveTo({width - field.rect().right(), field.rect().top()});
        }
    }
    std::ranges::for_each(ornaments, flip, &Ornament::rect);
    std::ranges::for_each(controls, flip, &Control::rect);
}

void LineBox::paint(QPainter& painter, const Colors& colors, const std::function<void()>& marks) const {
    painter.save();
    paintOrnaments(painter, ornaments, colors);
    for (const Field& label : labels) {
        label.paint(painter);
    }
    if (window) {
        painter.setClipRect(QRectF(window->left, 0, window->right - window->left, height), Qt::IntersectClip);
    }
    paintOrnaments(painter, grid, colors);
    for (const Field& field : fields) {
        field.paintGrounds(painter, colors);
    }
    if (marks) {
        marks();
    }
    for (const Field& field : fields) {
        if (!window || (field.rect().right() > window->left && field.rect().left() < window->right)) {
            field.paint(painter);
        }
    }
    painter.restore();
}

} // namespace satchel
