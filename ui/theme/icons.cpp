#include "ui/theme/icons.h"

#include "app/profile/resources.h"
#include "ui/theme/svg_outline.h"
#include "ui/theme/theme.h"

#include <QIconEngine>
#include <QImageReader>
#include <QMetaEnum>
#include <QPainter>
#include <QPainterPath>
#include <QThreadStorage>

namespace satchel {
namespace {

constexpr qreal gridSize = 24;

const QPainterPath& outlineOf(Icon icon) {
    // Printing draws icons too, on a thread of its own.
    static QThreadStorage<std::map<Icon, QPainterPath>> outlines;
    const auto [known, isNew] = outlines.localData().try_emplace(icon);
    if (isNew) {
        const QString name =
            QString::fromLatin1(QMetaEnum::fromType<Icon>().valueToKey(static_cast<int>(icon)));
        known->second = outlineOfSvg(readResource(u"icons/%1.svg"_s.arg(name.toLower())));
    }
    return known->second;
}

class ThemedIcon final : public QIconEngine {
public:
    explicit ThemedIcon(Icon icon) : icon_(icon) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const int side = std::min(rect.width(), rect.height());
        paintIcon(
            *painter, icon_,
            QRect(rect.topLeft() + QPoint(rect.width() - side, rect.height() - side) / 2, QSize(side, side)),
            mode == QIcon::Disabled ? colors().outline : colors().quietText);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }
    QIconEngine* clone() const override { return new ThemedIcon(icon_); }

private:
    Icon icon_;
};

} // namespace

void paintIcon(QPainter& painter, Icon icon, const QRectF& rect, const QColor& color, qreal stroke) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / gridSize, rect.height() / gridSize);
    painter.strokePath(outlineOf(icon), QPen(color, stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon themedIcon(Icon icon) {
    return QIcon(new ThemedIcon(icon));
}

QIcon applicationIcon() {
    QImageReader reader(u":/app-icon/satchel.png"_s, "png");
    // Or Qt would load the plugin of every other format, to ask it too.
    reader.setAutoDetectImageFormat(false);
    return QPixmap::fromImageReader(&reader);
}

} // namespace satchel
