#include "ui/theme/icons.h"

#include "ui/theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace satchel {
namespace {

constexpr qreal gridSize = 24;

// Chains strokes into one path.
class Sketch {
public:
    Sketch& line(std::initializer_list<QPointF> points) {
        path_.addPolygon(QPolygonF(points));
        return *this;
    }
    Sketch& box(const QRectF& rect, qreal radius) {
        path_.addRoundedRect(rect, radius, radius);
        return *this;
    }
    Sketch& ring(QPointF centre, qreal radius) {
        path_.addEllipse(centre, radius, radius);
        return *this;
    }
    Sketch& dot(QPointF centre) { return ring(centre, 0.2); }
    Sketch& arc(const QRectF& circle, qreal from, qreal degrees) {
        path_.arcMoveTo(circle, from);
        path_.arcTo(circle, from, degrees);
        return *this;
    }
    Sketch& cloud() {
        path_.moveTo(7, 19);
        path_.cubicTo(1, 19, 0.8, 11, 6.2, 10.1);
        path_.cubicTo(7, 3.4, 16.4, 3.2, 17.6, 10);
        path_.cubicTo(23.4, 10.6, 23, 19, 17, 19);
        path_.closeSubpath();
        return *this;
    }
    QPainterPath path() const { return path_; }

private:
    QPainterPath path_;
};

Sketch controlSketchOf(Icon icon) {
    Sketch sketch;
    switch (icon) {
    case Icon::Search:
        return sketch.ring({10.5, 10.5}, 6.5).line({{15.5, 15.5}, {20, 20}});
    case Icon::Sort:
        return sketch.line({{5, 7}, {19, 7}}).line({{5, 12}, {15, 12}}).line({{5, 17}, {10, 17}});
    case Icon::Close:
        return sketch.line({{7, 7}, {17, 17}}).line({{17, 7}, {7, 17}});
    case Icon::Up:
        return sketch.line({{6, 15}, {12, 9}, {18, 15}});
    case Icon::Left:
        return sketch.line({{15, 6}, {9, 12}, {15, 18}});
    case Icon::Right:
        return sketch.line({{9, 6}, {15, 12}, {9, 18}});
    case Icon::File:
        return sketch.line({{14, 3}, {6, 3}, {6, 21}, {19, 21}, {19, 8}, {14, 3}, {14, 8}, {19, 8}});
    case Icon::Paperclip:
        return sketch.line({{17, 8}, {17, 16}})
            .arc({7, 11, 10, 10}, 0, -180)
            .line({{7, 16}, {7, 6.5}})
            .arc({7, 3, 7, 7}, 180, -180)
            .line({{14, 6.5}, {14, 15}})
            .arc({10.4, 13.2, 3.6, 3.6}, 0, -180)
            .line({{10.4, 15}, {10.4, 8}});
    case Icon::Preview:
        return sketch.arc({1, 6, 22, 22}, 27, 126).arc({1, -4, 22, 22}, 207, 126).ring({12, 12}, 2.6);
    case Icon::Check:
        return sketch.line({{5.5, 12.5}, {10, 17}, {18.5, 7.5}});
    case Icon::Down:
        return sketch.line({{6, 9}, {12, 15}, {18, 9}});
    default:
        return sketch;
    }
}

Sketch sketchOf(Icon icon) {
    Sketch sketch;
    switch (icon) {
    case Icon::Notes:
        return sketch.box({5, 3, 14, 18}, 2.5)
            .line({{9, 8}, {15, 8}})
            .line({{9, 12}, {15, 12}})
            .line({{9, 16}, {12, 16}});
    case Icon::Notebook:
        return sketch.box({5, 3, 15, 18}, 2.5)
            .line({{9.5, 3}, {9.5, 21}})
            .line({{3, 8}, {6.5, 8}})
            .line({{3, 16}, {6.5, 16}});
    case Icon::Tag:
        return sketch.line({{10, 4}, {8, 20}})
            .line({{16, 4}, {14, 20}})
            .line({{5, 9}, {20, 9}})
            .line({{4, 15}, {19, 15}});
    case Icon::Pin:
        return sketch.line({{8, 3.5}, {16, 3.5}})
            .line({{9.5, 3.5}, {9, 10}, {5.5, 15}, {18.5, 15}, {15, 10}, {14.5, 3.5}})
            .line({{12, 15}, {12, 21}});
    case Icon::Compose:
        return sketch.line({{11, 5}, {5, 5}, {4, 6}, {4, 19}, {5, 20}, {18, 20}, {19, 19}, {19, 13}})
            .line({{9.5, 14.5}, {10.3, 11}, {18, 3.3}, {20.7, 6}, {13, 13.7}, {9.5, 14.5}});
    case Icon::Trash:
        return sketch.line({{4, 7}, {20, 7}})
            .line({{6, 7}, {7, 20}, {17, 20}, {18, 7}})
            .line({{9, 7}, {9.5, 4}, {14.5, 4}, {15, 7}})
            .line({{10.2, 11}, {10.4, 16}})
            .line({{13.8, 11}, {13.6, 16}});
    case Icon::Conflict:
        return sketch.line({{12, 21}, {12, 13}, {5, 5}})
            .line({{12, 13}, {19, 5}})
            .line({{4.5, 10}, {4.5, 4.5}, {10, 4.5}})
            .line({{14, 4.5}, {19.5, 4.5}, {19.5, 10}});
    case Icon::Merged:
        return sketch.ring({6, 5}, 2.5)
            .ring({6, 19}, 2.5)
            .ring({19, 15}, 2.5)
            .line({{6, 7.5}, {6, 16.5}})
            .arc({6, 0, 21, 15}, 180, 90);
    case Icon::History:
        return sketch.arc({3.5, 3.5, 17, 17}, 155, -315)
            .line({{3.5, 4}, {4, 8.7}, {8.7, 8.2}})
            .line({{12, 8}, {12, 12}, {15, 14}});
    case Icon::Warning:
        return sketch.line({{12, 4}, {21.5, 20}, {2.5, 20}, {12, 4}})
            .line({{12, 10}, {12, 13.5}})
            .dot({12, 16.8});
    case Icon::Info:
        return sketch.ring({12, 12}, 9).line({{12, 11.5}, {12, 16.5}}).dot({12, 8});
    case Icon::Waiting:
        return sketch.ring({12, 12}, 9).line({{12, 7}, {12, 12}, {15.5, 14}});
    case Icon::Synced:
        return sketch.cloud().line({{9, 13.2}, {11.2, 15.4}, {15, 11}});
    case Icon::Syncing:
        return sketch.arc({4, 4, 16, 16}, 170, -140)
            .line({{19.5, 3.5}, {19.2, 8.3}, {14.5, 8}})
            .arc({4, 4, 16, 16}, 350, -140)
            .line({{4.5, 20.5}, {4.8, 15.7}, {9.5, 16}});
    case Icon::Offline:
        return sketch.cloud().line({{4, 3}, {20, 22}});
    case Icon::Device:
        return sketch.box({4, 5, 16, 11}, 1.5).line({{2, 19.5}, {22, 19.5}});
    default:
        return controlSketchOf(icon);
    }
}

void stroke(QPainter& painter, const Sketch& sketch, const QRectF& rect, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / gridSize, rect.height() / gridSize);
    painter.strokePath(sketch.path(), QPen(color, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

class PaintedIcon final : public QIconEngine {
public:
    using Paint = std::function<void(QPainter&, const QRect&, QIcon::Mode)>;
    explicit PaintedIcon(Paint paint) : paint_(std::move(paint)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        // A tray may offer a slot that is not square.
        const int side = std::min(rect.width(), rect.height());
        paint_(*painter,
               {rect.topLeft() + QPoint(rect.width() - side, rect.height() - side) / 2, QSize(side, side)},
               mode);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }
    QIconEngine* clone() const override { return new PaintedIcon(paint_); }

private:
    Paint paint_;
};

} // namespace

void paintIcon(QPainter& painter, Icon icon, const QRectF& rect, const QColor& color) {
    stroke(painter, sketchOf(icon), rect, color);
}

QIcon themedIcon(Icon icon) {
    return QIcon(new PaintedIcon([icon](QPainter& painter, const QRect& rect, QIcon::Mode mode) {
        paintIcon(painter, icon, rect, mode == QIcon::Disabled ? colors().outline : colors().quietText);
    }));
}

QIcon applicationIcon() {
    return QIcon(new PaintedIcon([](QPainter& painter, const QRect& rect, QIcon::Mode /*mode*/) {
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath tile;
        tile.addRoundedRect(rect, 45, 45, Qt::RelativeSize);
        painter.fillPath(tile, lightColors().accent);
        Sketch satchel;
        satchel.box({3, 8, 18, 12}, 2.5)
            .arc({8, 4, 8, 8}, 0, 180)
            .line({{3, 12}, {12, 15}, {21, 12}})
            .line({{12, 14}, {12, 16.5}});
        const qreal margin = rect.width() / 8.0;
        stroke(painter, satchel, QRectF(rect).adjusted(margin, margin, -margin, -margin),
               lightColors().onAccent);
    }));
}

} // namespace satchel
