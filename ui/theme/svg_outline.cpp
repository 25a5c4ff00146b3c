#include "ui/theme/svg_outline.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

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

// Takes the numbers of one segment off the list.
void addSegment(QPainterPath& path, QChar command, QList<qreal>& numbers) {
    const QPointF here = path.currentPosition();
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

QPainterPath pathOf(const QString& commands) {
    static const QRegularExpression segments(u"([A-Za-z])([^A-Za-z]*)"_s);
    static const QRegularExpression decimal(uR"(-?(?:\d*\.\d+|\d+))"_s);
    QPainterPath path;
    for (const auto& segment : segments.globalMatch(commands)) {
        QList<qreal> numbers;
        for (const auto& match : decimal.globalMatch(segment.captured(2))) {
            numbers += match.capturedView().toDouble();
        }
        QChar command = segment.capturedView(1).front();
        do {
            addSegment(path, command, numbers);
            // Further points after a move are lines.
            command = command == u'M' ? u'L' : command == u'm' ? u'l' : command.unicode();
        } while (!numbers.isEmpty());
    }
    return path;
}

} // namespace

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
            outline.addPath(pathOf(attributes.value("d"_L1).toString()));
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
