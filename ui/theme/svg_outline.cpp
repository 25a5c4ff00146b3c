#include "ui/theme/svg_outline.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <optional>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

// SVG gives an arc by its ends, and Qt by its centre.
void addArc(QPainterPath& path, QPointF radii, bool isLarge, bool isClockwise, QPointF end) {
    const QTransform toEllipse = QTransform::fromScale(radii.x(), radii.y());
    const QLineF chord = toEllipse.inverted().map(QLineF(path.currentPosition(), end));
    const qreal half = chord.length() / 2;
    const QLineF normal = chord.normalVector().unitVector();
    const QPointF centre = chord.center() + (normal.p2() - normal.p1()) *
                                                std::sqrt(std::max(0.0, 1 - half * half)) *
                                                (isLarge == isClockwise ? 1 : -1);
    const QLineF first(centre, chord.p1());
    const qreal degrees = first.angleTo(QLineF(centre, chord.p2()));
    const QPointF corner(first.length(), first.length());
    path.arcTo(toEllipse.mapRect(QRectF(centre - corner, centre + corner)), first.angle(),
               isClockwise ? degrees - 360 : degrees);
}

// Takes the numbers of one segment off the list. `control` is that of the segment before, if it was
// quadratic.
void addSegment(QPainterPath& path, QChar command, QList<qreal>& numbers, std::optional<QPointF>& control) {
    const QPointF here = path.currentPosition();
    const QPointF mirrored = 2 * here - std::exchange(control, std::nullopt).value_or(here);
    const QPointF origin = command.isLower() ? here : QPointF();
    const auto number = [&numbers] { return numbers.isEmpty() ? 0 : numbers.takeFirst(); };
    const auto point = [&] { return origin + QPointF{number(), number()}; };
    switch (command.toUpper().toLatin1()) {
    case 'M':
        path.moveTo(point());
        break;
    case 'L':
        path.lineTo(point());
        break;
    case 'H':
        path.lineTo(origin.x() + number(), here.y());
        break;
    case 'V':
        path.lineTo(here.x(), origin.y() + number());
        break;
    case 'C': {
        const std::array points{point(), point(), point()};
        path.cubicTo(points[0], points[1], points[2]);
        break;
    }
    case 'Q':
    case 'T':
        control = command.toUpper() == u'Q' ? point() : mirrored;
        path.quadTo(*control, point());
        break;
    case 'A': {
        const std::array shape{number(), number(), number(), number(), number()};
        addArc(path, {shape[0], shape[1]}, shape[3] != 0, shape[4] != 0, point());
        break;
    }
    default:
        path.closeSubpath();
        numbers.clear();
    }
}

} // namespace

QList<qreal> numbersOfSvg(QStringView list) {
    static const QRegularExpression decimal(uR"(-?(?:\d*\.\d+|\d+))"_s);
    QList<qreal> numbers;
    for (const auto& match : decimal.globalMatch(list.toString())) {
        numbers += match.capturedView().toDouble();
    }
    return numbers;
}

QPainterPath pathOfSvg(QStringView commands) {
    static const QRegularExpression segments(u"([A-Za-z])([^A-Za-z]*)"_s);
    QPainterPath path;
    std::optional<QPointF> control;
    for (const auto& segment : segments.globalMatch(commands.toString())) {
        QList<qreal> numbers = numbersOfSvg(segment.capturedView(2));
        QChar command = segment.capturedView(1).front();
        do {
            addSegment(path, command, numbers, control);
            // Further points after a move are lines.
            command = command == u'M' ? u'L' : command == u'm' ? u'l' : command.unicode();
        } while (!numbers.isEmpty());
    }
    return path;
}

QPainterPath outlineOfSvg(const QString& svg) {
    QPainterPath outline;
    for (QXmlStreamReader xml(svg); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto number = [&](const char* name) {
            return attributes.value(QLatin1StringView(name)).toDouble();
        };
        if (xml.name() == "path"_L1) {
            outline.addPath(pathOfSvg(attributes.value("d"_L1)));
        } else if (xml.name() == "rect"_L1) {
            outline.addRoundedRect(number("x"), number("y"), number("width"), number("height"), number("rx"),
                                   number("rx"));
        } else if (xml.name() == "circle"_L1) {
            outline.addEllipse({number("cx"), number("cy")}, number("r"), number("r"));
        }
    }
    return outline;
}

} // namespace satchel
