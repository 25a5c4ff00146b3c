#include "ui/page/figures.h"

#include "ui/page/inline_layout.h"
#include "ui/page/whole_page.h"

#include <QCoreApplication>
#include <QPainter>

namespace satchel {
namespace {

class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

// Widths go in steps, so that resizing the window does not decode a picture for every pixel.
constexpr int widthStep = 16;
constexpr int printSharpness = 3;
// TeX's letters are smaller than those of a screen font of the same size.
constexpr qreal mathsScale = 1.12;

void paintPanel(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline = {}) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
}

QString captionOf(const ShownAttachment& shown, bool isAskedAsPicture) {
    if (shown.record && !shown.record->isOpen()) {
        return Figures::tr("Locked");
    }
    if (shown.path.isEmpty() && !shown.isLeftOnRemote) {
        return Figures::tr("Waiting to arrive");
    }
    const QString size = QLocale().formattedDataSize(shown.record->size, 1, QLocale::DataSizeSIFormat);
    if (shown.isLeftOnRemote) {
        return Figures::tr("%1 · Fetched when opened").arg(size);
    }
    return isAskedAsPicture && shown.record->isNamedAsPicture()
               ? Figures::tr("%1 · Damaged, or too large to show").arg(size)
               : size;
}

Figure cardFigure(const LayoutContext& context, const ShownAttachment* shown, bool isAskedAsPicture,
                  qreal width) {
    const Colors& colors = context.colors();
    const qreal gap = context.ems(0.5);
    const qreal side = context.ems(1.6);
    Figure card{.kind = Figure::Kind::Card,
                .size = {std::min(context.ems(22), width - 1), context.ems(3.5)},
                .descent = context.ems(0.3)};
    std::vector<Field> words;
    if (shown != nullptr) {
        card.caption = captionOf(*shown, isAskedAsPicture);
        const qreal room = std::max(card.size.width() - side - 3 * gap, side);
        words = {makeLabelField(context,
                                shown->record && shown->record->isOpen() ? shown->record->name.left(300)
                                                                         : Figures::tr("Attachment"),
                                {colors.text.rgba(), 87, QFont::DemiBold}, room, Qt::AlignLeft),
                 makeLabelField(context, card.caption, {colors.quietText.rgba(), 87}, room, Qt::AlignLeft)};
        words[0].moveTo({side + 2 * gap, card.size.height() / 2 - words[0].rect().height()});
        words[1].moveTo(words[0].rect().bottomLeft());
    }
    const Icon icon = shown != nullptr && shown->record && !shown->record->isOpen()           ? Icon::Lock
                      : shown != nullptr && (!shown->path.isEmpty() || shown->isLeftOnRemote) ? Icon::File
                                                                                              : Icon::Waiting;
    card.paint = [=, &colors](QPainter& painter, const QRectF& rect) {
        painter.translate(rect.topLeft().toPoint());
        paintPanel(painter, {{}, rect.size()}, colors.code, colors.hairline);
        if (!words.empty()) {
            paintIcon(painter, icon, {gap + 2, (rect.height() - side) / 2, side, side}, colors.quietText);
        }
        for (const Field& field : words) {
            field.paint(painter);
        }
    };
    return card;
}

Figure pictureFigure(const LayoutContext& context, const ShownAttachment& shown,
                     std::optional<int> wantedWidth, qreal width) {
    const bool isOnPaper = context.look.mode == PageMode::Print;
    const int widest = std::max(static_cast<int>(width - 1) / widthStep * widthStep, widthStep);
    // A width that the user has chosen may make it taller than usual.
    const int tallest = qRound(context.look.tallestPicture * (wantedWidth && !isOnPaper ? 4 : 1));
    const QSize room(std::min(wantedWidth.value_or(shown.pixels.width()), widest), tallest);
    Figure figure{.kind = Figure::Kind::Picture,
                  .size = shown.pixels.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}),
                  .descent = context.ems(0.25)};
    figure.paint = [&resources = context.resources, &colors = context.colors(), file = shown.file(),
                    isOnPaper](QPainter& painter, const QRectF& rect) {
        const qreal ratio = isOnPaper ? printSharpness : painter.device()->devicePixelRatioF();
        if (const auto picture = resources.picture(file, (rect.size() * ratio).toSize());
            picture && !picture->isNull()) {
            painter.drawImage(QRectF(rect.topLeft().toPoint(), rect.size()), *picture);
        } else {
            paintPanel(painter, rect, colors.code);
        }
    };
    return figure;
}

} // namespace

Figure attachmentFigure(const LayoutContext& context, const DocumentId& id,
                        const std::optional<markdown::Picture>& picture, qreal width) {
    const ShownAttachment* shown = context.resources.attachment(id);
    Figure figure = picture && shown != nullptr && !shown->pixels.isEmpty()
                        ? pictureFigure(context, *shown, picture->width, width)
                        : cardFigure(context, shown, picture.has_value(), width);
    figure.attachment = id;
    return figure;
}

std::optional<Figure> embedFigure(const LayoutContext& context, const op::LinkedNote& note, qreal width) {
    if (!op::mayEmbed(note, context.path) || *context.embedBudget <= 0) {
        return std::nullopt;
    }
    const Colors& colors = context.colors();
    const qreal padding = context.ems(0.9);
    const qreal inner = std::max(width - 1 - 2 * padding, context.ems(4));
    auto& page = context.memory.embeds[{note.id, *note.text, inner}];
    if (!page) {
        Look look = context.look;
        look.width = inner;
        look.mode = look.mode == PageMode::Print ? look.mode : PageMode::Reading;
        page = std::make_shared<WholePage>(note, look, context.shaper, context.resources, context.path,
                                           context.embedBudget);
    }
    Field title = makeLabelField(context, note.title, {colors.quietText.rgba(), 87, QFont::DemiBold}, inner,
                                 Qt::AlignLeft);
    title.moveTo({padding, context.ems(0.5)});
    const qreal top = title.rect().bottom() + context.ems(0.2);
    Figure figure{.kind = Figure::Kind::Embed,
                  .size = {inner + 2 * padding, top + page->height() + context.ems(0.7)},
                  .descent = context.ems(0.3)};
    std::ranges::transform(page->breaks(), std::back_inserter(figure.breaks),
                           [top](qreal y) { return top + y; });
    figure.paint = [=, &colors, shown = page](QPainter& painter, const QRectF& rect) {
        painter.translate(rect.topLeft().toPoint());
        paintPanel(painter, {{}, rect.size()}, colors.list, colors.hairline);
        title.paint(painter);
        painter.translate(padding, top);
        shown->paint(painter);
    };
    return figure;
}

std::shared_ptr<const Formula> formulaFor(const LayoutContext& context, const markdown::Element& maths) {
    if (maths.content.size() > Typesetter::longestFormula) {
        return std::make_shared<Formula>(formulaTooLarge());
    }
    auto formula = context.resources.formula(texOf(maths, context.page.text),
                                             maths.isSet ? MathsStyle::Display : MathsStyle::Inline);
    auto& [start, previous] = context.memory.editedFormula;
    if (context.isTouched(maths.range) && formula) {
        context.memory.editedFormula = {maths.range.begin, formula};
    }
    return formula || start != maths.range.begin || !context.isTouched(maths.range) ? formula : previous;
}

Figure formulaFigure(const LayoutContext& context, const std::shared_ptr<const Formula>& formula,
                     const QColor& ink, int percent, qreal width) {
    const QRectF bounds = formula->bounds();
    const qreal scale = std::min(context.shaper.em() * mathsScale * percent / 100,
                                 (width - 1) / std::max(bounds.width(), 0.01));
    const auto paint =
        context.look.mode == PageMode::Print ? &Formula::paintOutlines : &Formula::paintOnScreen;
    return {.size = bounds.size().expandedTo({0.01, 0.01}) * scale,
            .descent = bounds.bottom() * scale,
            .paint = [=](QPainter& painter, const QRectF& rect) {
                std::invoke(paint, *formula, painter, rect, ink);
            }};
}

Figure awaitedFormula(const LayoutContext& context, const markdown::Element& maths, qreal width) {
    const QStringView tex = slice(context.page.text, maths.content);
    const bool isTall = tex.contains(u"frac") || tex.contains(u"\\sum") || tex.contains(u"\\int");
    const qreal height = context.ems(static_cast<qreal>(tex.count(u"\\\\") + 1) * (isTall ? 2.5 : 1.4));
    return {.size = {std::min(context.ems(10), width - 1), height},
            .descent = height / 2 - context.ems(0.28),
            .paint = [&colors = context.colors()](QPainter& painter, const QRectF& rect) {
                paintPanel(painter, rect, colors.code);
            }};
}

} // namespace satchel
