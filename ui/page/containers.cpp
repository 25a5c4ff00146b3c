#include "ui/page/containers.h"

#include "app/markdown/callouts.h"
#include "app/markdown/html_tags.h"
#include "app/markdown/scanning.h"
#include "ui/page/inline_layout.h"

#include <ranges>

namespace satchel {
namespace {

using markdown::Element;
using markdown::Kind;

// In ems.
constexpr qreal itemIndent = 1.7;
constexpr qreal quoteIndent = 1.2;
constexpr qreal calloutPadding = 0.9;

std::pair<QColor, Icon> looksOf(const Element& callout, const Colors& colors) {
    // In the order of the tones.
    const std::array<std::pair<QColor, Icon>, 8> looks{{{colors.blue, Icon::Info},
                                                        {colors.accent, Icon::Tip},
                                                        {colors.green, Icon::Check},
                                                        {colors.warning, Icon::Question},
                                                        {colors.warning, Icon::Warning},
                                                        {colors.red, Icon::Warning},
                                                        {colors.purple, Icon::List},
                                                        {colors.quietText, Icon::Quote}}};
    return looks.at(static_cast<size_t>(markdown::toneOf(callout.value)));
}

// In a list whose items are all written as "1.", it is the item's place that counts.
QString numberOf(const PageText& page, const Element& item) {
    constexpr int mostCounted = 1000;
    const QStringView marker = slice(page.text, {item.range.begin, item.content.begin});
    if (marker.chopped(1) != u'1') {
        return marker.toString();
    }
    const qsizetype column = item.range.begin - markdown::lineStart(page.text, item.range.begin);
    int number = 1;
    for (qsizetype start = item.range.begin - column; start > 0 && number < mostCounted; ++number) {
        qsizetype end = start - 1;
        while (end > 0 && page.text[end - 1].isSpace()) {
            --end;
        }
        const auto above = page.tree.elementsIn({end, end});
        const auto previous = std::ranges::find_if(above, [&](const Element& each) {
            return each.kind == Kind::Item && each.range.end < start &&
                   each.range.begin - markdown::lineStart(page.text, each.range.begin) == column;
        });
        if (previous == above.end() || !page.text.sliced(previous->range.begin).startsWith(marker)) {
            break;
        }
        start = previous->range.begin - column;
    }
    return QString::number(number) + marker.back();
}

} // namespace

Containers::Containers(LineDraft& line, const Element* heading)
    : line_(line), context_(line.context), heading_(heading) {
    for (const Span details : context_.page.details) {
        if (details.begin <= line.box.line.end && details.end >= line.box.line.begin) {
            enterDetails(details);
        }
    }
    int listDepth = 0;
    for (const Element& element : line.elements) {
        Level level{&element, line.left, line.right};
        if (element.kind == Kind::Quote) {
            line.left += context_.ems(quoteIndent);
            line.style.ink = context_.colors().quietText.rgba();
        } else if (element.kind == Kind::Callout) {
            enterCallout(level);
        } else if (element.kind == Kind::Item || element.kind == Kind::Footnote) {
            level.listDepth = listDepth++;
            line.left += context_.ems(itemIndent);
            line.style.percent = element.kind == Kind::Footnote ? 90 : line.style.percent;
        } else {
            if (element.kind == Kind::TaskBox && element.isSet) {
                line.style.ink = context_.colors().quietText.rgba();
            }
            continue;
        }
        // Endless nesting still leaves room for the words.
        line.left = std::min(line.left, std::round(context_.look.width * 0.55));
        line.right = std::max(line.right, std::round(context_.look.width * 0.85));
        levels_.push_back(level);
    }
    placePrefix();
}

bool Containers::isFolded(Span block, qsizetype headEnd, bool startsFolded) const {
    const auto& sought = context_.state.sought;
    const bool holdsSought = sought && sought->begin > headEnd && sought->end <= block.end;
    return !holdsSought && context_.look.mode != PageMode::Print &&
           startsFolded != context_.state.toggled.contains(block.begin) &&
           !context_.isTouched({headEnd + 1, markdown::lineEnd(context_.page.text, block.end)});
}

void Containers::enterCallout(Level& level) {
    const Element& callout = *level.element;
    const qsizetype headEnd = markdown::lineEnd(context_.page.text, callout.range.begin);
    level.isFolded = !callout.title.isEmpty() && isFolded(callout.range, headEnd, callout.title == u'-');
    line_.left += context_.ems(calloutPadding);
    line_.right -= context_.ems(calloutPadding);
    line_.style.ink = context_.colors().text.rgba();
    if (!line_.starts(callout)) {
        hidden_ = level.isFolded && !hidden_ ? Span{headEnd + 1, callout.range.end} : hidden_;
        return;
    }
    line_.left += context_.ems(1.6);
    line_.right -= callout.title.isEmpty() ? 0 : context_.ems(1.4);
    line_.box.height += context_.ems(0.7);
    line_.box.keepsWithNext = true;
    line_.style.ink = looksOf(callout, context_.colors()).first.rgba();
    line_.style.weight = QFont::DemiBold;
}

void Containers::enterDetails(Span details) {
    const QStringView text = context_.page.text;
    const qsizetype next =
        markdown::skipAny(text, markdown::findAny(text, details.begin, u">") + 1, u" \t\n");
    const qsizetype head = text.mid(next).startsWith(u"<summary") ? next : details.begin;
    const qsizetype headEnd = markdown::lineEnd(text, head);
    // Lines are hidden whole, so the last may have nothing after it.
    const bool folded = headEnd < details.end && markdown::isBlankLine(text, details.end) &&
                        isFolded(details, headEnd, !markdown::startsOpen(text, details));
    if (line_.box.line.end == headEnd) {
        summary_ = {details, line_.left, folded};
    }
    hidden_ = folded && line_.box.line.begin > headEnd && !hidden_ ? Span{headEnd + 1, details.end} : hidden_;
    line_.left = std::min(line_.left + context_.ems(1.4), std::round(context_.look.width / 2));
}

// A bullet or a box stays as it is drawn until the caret is within its source. The other marks come with the
// line.
void Containers::placePrefix() {
    const Span prefix{line_.box.line.begin, line_.content.begin};
    const auto& selection = context_.state.selection;
    const auto isWithin = [prefix](qsizetype position) {
        return position >= prefix.begin && position < prefix.end;
    };
    const bool hasCaret = selection && selection->size() == 0 && isWithin(selection->begin);
    const bool isPlainQuote = line_.find(Kind::Quote) != nullptr && line_.find(Kind::Item) == nullptr &&
                              line_.find(Kind::Callout) == nullptr && line_.find(Kind::Table) == nullptr;
    if (prefix.size() == 0 ||
        !(hasCaret || ((heading_ != nullptr || isPlainQuote) && context_.isTouched(line_.box.line)))) {
        return;
    }
    TextStyle style = inked({}, context_.colors().quietText);
    style.percent = heading_ != nullptr ? 80 : 100;
    // It is as high as the text, so that both have one baseline.
    TextStyle base = style;
    base.percent =
        heading_ != nullptr ? qRound(100 * headingScales.at(heading_->number - 1)) : line_.style.percent;
    StyledText text(context_.page.text, prefix, base);
    text.restyle(prefix, [&style](TextStyle& each) { each = style; });
    const qreal width =
        std::ceil(Field(text, context_.shaper, context_.look.width).caretRect(prefix.end).x()) + 2;
    prefix_.emplace(text, context_.shaper, width);
    line_.left = std::max(line_.left, width - context_.look.margin);
}

QRectF Containers::squareAt(qreal centre, qreal side) const {
    const Field* field = line_.box.fieldFor(line_.content.begin);
    const qreal middle =
        field != nullptr ? field->caretRect(field->source().begin).center().y() : context_.ems(0.8);
    return {std::round(centre - side / 2), std::round(middle - side / 2), side, side};
}

void Containers::addFoldControl(qreal left, Span subject) {
    if (context_.look.mode != PageMode::Print && !prefix_) {
        line_.box.controls.push_back({Control::Action::Fold,
                                      squareAt(left - context_.ems(0.7), context_.ems(1.3)), subject,
                                      Icon::Down});
    }
}

void Containers::addMarker(const Level& item) {
    const Element& element = *item.element;
    const Colors& colors = context_.colors();
    const qreal centre = item.left + context_.ems(itemIndent) * 0.42;
    const Element* next = item.element + 1;
    const bool isNumbered = context_.page.text[element.range.begin].isDigit();
    if (element.range.end > line_.box.line.end && element.kind == Kind::Item) {
        addFoldControl(item.left + context_.ems(0.1), line_.box.line);
    }
    if (&element != &line_.elements.back() && next->kind == Kind::TaskBox) {
        const QRectF box = squareAt(centre, context_.ems(1));
        line_.box.ornaments.push_back({next->isSet ? Ornament::Shape::TickedBox : Ornament::Shape::EmptyBox,
                                       box, next->isSet ? colors.accent : colors.quietText});
        line_.box.controls.push_back({Control::Action::Tick, box.adjusted(-3, -3, 3, 3), next->content});
    } else if (isNumbered || element.kind == Kind::Footnote) {
        const qreal room =
            context_.ems(itemIndent - 0.4) + std::min(item.left + context_.look.margin, context_.ems(4));
        const bool isMirrored = !line_.box.fields.empty() && line_.box.fields.back().isRightToLeft();
        const TextStyle style{(isNumbered ? colors.quietText : colors.accent).rgba(), line_.style.percent};
        Field& label = line_.box.labels.emplace_back(
            makeLabelField(context_, isNumbered ? numberOf(context_.page, element) : element.value + u'.',
                           style, room, isMirrored ? Qt::AlignLeft : Qt::AlignRight));
        label.moveTo({item.left + context_.ems(itemIndent - 0.4) - room,
                      squareAt(0, 0).top() - std::round(label.caretRect(0).center().y())});
    } else {
        const bool isHollow = item.listDepth % 2 == 1;
        line_.box.ornaments.push_back({isHollow ? Ornament::Shape::Ring : Ornament::Shape::Disc,
                                       squareAt(centre + 1, context_.ems(isHollow ? 0.4 : 0.34)),
                                       colors.quietText});
    }
}

void Containers::finishCallout(const Level& level) {
    const Element& callout = *level.element;
    const auto [colour, icon] = looksOf(callout, context_.colors());
    LineBox& box = line_.box;
    const bool isFirst = line_.starts(callout);
    const bool isLast = line_.ends(callout) || level.isFolded;
    box.height += isLast ? context_.ems(0.7) : 0;
    box.ornaments.insert(
        box.ornaments.begin(),
        {Ornament::Shape::Box,
         {level.left, 0, level.right - level.left, box.height},
         colour == context_.colors().warning ? context_.colors().warningTint : tintOf(colour),
         isFirst,
         isLast});
    if (isFirst && !prefix_) {
        box.ornaments.push_back({.shape = Ornament::Shape::Icon,
                                 .rect = squareAt(level.left + context_.ems(1.45), context_.ems(1.2)),
                                 .colour = colour,
                                 .icon = icon});
    }
    if (isFirst && !callout.title.isEmpty() && context_.look.mode != PageMode::Print) {
        const QRectF arrow = squareAt(level.right - context_.ems(1.3), context_.ems(1.1));
        box.ornaments.push_back({.shape = Ornament::Shape::Icon,
                                 .rect = arrow,
                                 .colour = colour,
                                 .icon = level.isFolded ? Icon::Right : Icon::Down});
        const QRectF head(level.left, 0, level.right - level.left, box.height);
        box.controls.push_back({Control::Action::Disclose,
                                context_.isEditable() ? arrow.adjusted(-8, -6, 8, 6) : head, callout.range});
    }
}

void Containers::finish() {
    LineBox& box = line_.box;
    for (const Level& level : std::views::reverse(levels_)) {
        if (level.element->kind == Kind::Callout) {
            finishCallout(level);
        } else if (level.element->kind == Kind::Quote) {
            box.ornaments.push_back(
                {.rect = {level.left, 0, 3, box.height}, .colour = context_.colors().neutralMark});
        } else if (line_.starts(*level.element) && !prefix_) {
            addMarker(level);
        }
    }
    if (heading_ != nullptr && levels_.empty() && line_.starts(*heading_)) {
        addFoldControl(0, box.line);
    }
    if (summary_) {
        const auto [details, left, folded] = *summary_;
        box.height = std::max(box.height, context_.shaper.lineHeight(line_.style));
        const QRectF arrow = squareAt(left + context_.ems(0.55), context_.ems(1.1));
        box.ornaments.push_back({.shape = Ornament::Shape::Icon,
                                 .rect = arrow,
                                 .colour = context_.colors().quietText,
                                 .icon = folded ? Icon::Right : Icon::Down});
        box.controls.push_back({Control::Action::Disclose, arrow.adjusted(-4, -4, 4, 4), details});
    }
    if (prefix_) {
        const qreal middle = squareAt(0, 0).top();
        prefix_->moveTo({line_.left - prefix_->rect().width() + 2,
                         middle - std::round(prefix_->caretRect(box.line.begin).center().y())});
        box.height = std::max(box.height, prefix_->rect().bottom());
        box.fields.insert(box.fields.begin(), *prefix_);
    }
}

} // namespace satchel
