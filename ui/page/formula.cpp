#include "ui/page/formula.h"

#include "ui/theme/svg_outline.h"

#include <QPainter>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace satchel {
namespace {

constexpr qreal unitsPerEm = 1000;
constexpr qreal ruleThickness = 70;
constexpr qreal largestFormula = 200;

// What an element of MathJax's SVG passes on to those within it.
struct SvgState {
    QTransform transform;
    QColor fill;
    std::optional<QRectF> clip;
};

QRectF viewBoxOf(const QXmlStreamAttributes& attributes) {
    const QList<qreal> box = numbersOfSvg(attributes.value("viewBox"_L1));
    return box.size() == 4 ? QRectF(box[0], box[1], box[2], box[3]) : QRectF();
}

QTransform transformOf(const QString& list) {
    static const QRegularExpression step(uR"((\w+)\(([^)]*)\))"_s);
    QTransform transform;
    for (const auto& match : step.globalMatch(list)) {
        const QList<qreal> numbers = numbersOfSvg(match.capturedView(2));
        if (match.capturedView(1) == "translate"_L1) {
            transform.translate(numbers.value(0), numbers.value(1));
        } else if (match.capturedView(1) == "scale"_L1) {
            transform.scale(numbers.value(0), numbers.value(1, numbers.value(0)));
        } else if (match.capturedView(1) == "matrix"_L1 && numbers.size() == 6) {
            transform = QTransform(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]) *
                        transform;
        }
    }
    return transform;
}

QPainterPath outlineOfElement(QXmlStreamReader& xml) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto number = [&](const char* name) {
        return numbersOfSvg(attributes.value(QLatin1StringView(name))).value(0);
    };
    QPainterPath path;
    bool isStroked = attributes.value("fill"_L1) == "none"_L1 || attributes.hasAttribute("data-frame"_L1);
    if (xml.name() == "path"_L1) {
        path = pathOfSvg(attributes.value("d"_L1));
    } else if (xml.name() == "rect"_L1) {
        path.addRect(number("x"), number("y"), number("width"), number("height"));
    } else if (xml.name() == "line"_L1) {
        path.moveTo(number("x1"), number("y1"));
        path.lineTo(number("x2"), number("y2"));
        isStroked = true;
    } else if (xml.name() == "text"_L1) {
        QFont font;
        font.setPixelSize(std::max(qRound(number("font-size")), 1));
        xml.readNext();
        path.addText(0, 0, font, xml.text().toString());
    }
    path.setFillRule(Qt::WindingFill);
    const qreal thickness = number("stroke-width") > 0 ? number("stroke-width") : ruleThickness;
    return isStroked ? QPainterPathStroker(QPen(Qt::black, thickness, Qt::SolidLine, Qt::FlatCap))
                           .createStroke(path)
                     : path;
}

// A nested <svg> shows the middle of a stretched bracket, and cuts off the rest.
void enterViewport(SvgState& state, const QXmlStreamAttributes& attributes) {
    const auto number = [&](const char* name) {
        return attributes.value(QLatin1StringView(name)).toDouble();
    };
    const QRectF port(number("x"), number("y"), number("width"), number("height"));
    const QRectF box = viewBoxOf(attributes);
    if (!port.isEmpty() && !box.isEmpty()) {
        state.clip = state.transform.mapRect(port);
        state.transform.translate(port.x(), port.y())
            .scale(port.width() / box.width(), port.height() / box.height())
            .translate(-box.x(), -box.y());
    }
}

} // namespace

Formula::Formula(Typesetter& typesetter, const QString& tex, MathsStyle style) {
    if (const auto svg = typesetter.svgOf(tex, style)) {
        read(*svg);
    } else {
        error_ = svg.error().message;
    }
    if (bounds_.width() > largestFormula || bounds_.height() > largestFormula) {
        error_ = formulaTooLarge().message;
    }
}

void Formula::read(const QString& svg) {
    const QTransform toEms = QTransform::fromScale(1 / unitsPerEm, 1 / unitsPerEm);
    std::vector<SvgState> states{{toEms}};
    for (QXmlStreamReader xml(svg); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement) {
            states.pop_back();
        }
        if (!xml.isStartElement()) {
            continue;
        }
        const QXmlStreamAttributes attributes = xml.attributes();
        SvgState state = states.back();
        state.transform = transformOf(attributes.value("transform"_L1).toString()) * state.transform;
        if (const QColor fill(attributes.value("fill"_L1).toString()); fill.isValid()) {
            state.fill = fill;
        }
        if (states.size() == 1) {
            bounds_ = toEms.mapRect(viewBoxOf(attributes));
        } else if (xml.name() == "svg"_L1) {
            enterViewport(state, attributes);
        } else if (QPainterPath outline = outlineOfElement(xml); !outline.isEmpty()) {
            // Qt cuts curves coarsely where they are as small as in ems.
            outline = (state.transform * toEms.inverted()).map(outline);
            if (state.clip) {
                QPainterPath port;
                port.addRect(toEms.inverted().mapRect(*state.clip));
                outline = outline.intersected(port);
            }
            outlines_.emplace_back(toEms.map(outline), state.fill);
        }
        if (!xml.isEndElement()) {
            states.push_back(state);
        }
    }
}

qsizetype Formula::bytes() const {
    constexpr qreal bytesPerSquareEm = 500;
    auto sum = static_cast<qsizetype>((bounds_.width() + 1) * (bounds_.height() + 1) * bytesPerSquareEm);
    for (const auto& [outline, colour] : outlines_) {
        sum += outline.elementCount() * qsizetype{sizeof(QPainterPath::Element)};
    }
    return sum;
}

void Formula::paintOutlines(QPainter& painter, const QRectF& rect, const QColor& ink) const {
    const qreal scale = rect.width() / bounds_.width();
    const QTransform placed = QTransform()
                                  .translate(rect.left(), rect.top())
                                  .scale(scale, scale)
                                  .translate(-bounds_.left(), -bounds_.top());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [outline, colour] : outlines_) {
        painter.fillPath(placed.map(outline), colour.isValid() ? colour : ink);
    }
}

void Formula::paintOnScreen(QPainter& painter, const QRectF& rect, const QColor& ink) const {
    // Slanted letters reach out of the bounds.
    constexpr qreal overhang = 3;
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QRectF padded = rect.adjusted(-overhang, -overhang, overhang, overhang);
    const QSize pixels(qCeil(padded.width() * ratio), qCeil(padded.height() * ratio));
    if (picture_.size() != pixels || pictureInk_ != ink) {
        picture_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        picture_.setDevicePixelRatio(ratio);
        picture_.fill(Qt::transparent);
        pictureInk_ = ink;
        QPainter inner(&picture_);
        paintOutlines(inner, {{overhang, overhang}, rect.size()}, ink);
    }
    painter.drawImage(QPointF((padded.topLeft() * ratio).toPoint()) / ratio, picture_);
}

} // namespace satchel
