#include "ui/page/property_layout.h"

#include "app/markdown/properties.h"
#include "app/markdown/scanning.h"
#include "ui/page/inline_layout.h"

namespace satchel {
namespace {

using Form = markdown::PropertyLine::Form;

void hideQuotes(StyledText& text, QStringView source, Span value) {
    const Span inner = markdown::withoutQuotes(source, value);
    text.hide({value.begin, inner.begin});
    text.hide({inner.end, value.end});
}

// All in one field, whichever lines they are written on.
StyledText styleItems(LineDraft& line, Span value, const std::vector<Span>& items, qreal width) {
    const Span whole{value.begin, std::max(value.end, items.back().end)};
    line.elements = line.context.page.tree.elementsIn(whole);
    StyledText text = styleInline(line, whole, line.style, width);
    qsizetype done = whole.begin;
    for (const Span item : items) {
        text.replace({std::exchange(done, item.end), item.begin},
                     item == items.front() ? u"\u2009"_s : u"\u2002 "_s, line.style);
        text.restyle(item, [](TextStyle& style) { style.ground = TextStyle::Ground::Item; });
        hideQuotes(text, line.context.page.text, item);
    }
    text.hide({done, whole.end});
    return text;
}

// The property whose list the line is an item of, or else the line itself.
markdown::PropertyLine ownerOf(QStringView source, qsizetype start, const markdown::Element& frontMatter) {
    markdown::PropertyLine owner = markdown::propertyLineAt(source, start);
    for (size_t count = 0;
         owner.form == Form::ListItem && start > frontMatter.content.begin && count < markdown::mostListItems;
         ++count) {
        start = markdown::lineStart(source, start - 1);
        owner = markdown::propertyLineAt(source, start);
    }
    return owner;
}

void addValue(LineDraft& line, Span value, const std::vector<Span>& items) {
    const LayoutContext& context = line.context;
    const QStringView written = slice(context.page.text, value);
    StyledText text = items.empty() ? styleInline(line, value, line.style, line.width())
                                    : styleItems(line, value, items, line.width());
    if (items.empty() && !context.isTouched(value)) {
        if (written == "true"_L1 || written == "false"_L1) {
            const bool isSet = written == "true"_L1;
            const QRectF box(line.left, line.box.height + context.ems(0.2), context.ems(1), context.ems(1));
            text.hide(value);
            line.box.ornaments.push_back({isSet ? Ornament::Shape::TickedBox : Ornament::Shape::EmptyBox, box,
                                          isSet ? context.colors().accent : context.colors().quietText});
            line.box.controls.push_back({Control::Action::SwitchFlag, box.adjusted(-3, -3, 3, 3), value});
        }
    }
    addField(line, text);
}

void layOutFence(LineDraft& line, bool isLast) {
    const LayoutContext& context = line.context;
    line.box.isSkipped = true;
    if (context.isTouched(line.box.line) && context.state.selection->size() == 0) {
        addField(line,
                 StyledText(context.page.text, line.content, inked(line.style, context.colors().quietText)));
    } else if (isLast) {
        line.box.height = context.shaper.lineHeight(line.style);
        line.box.ornaments.push_back(
            {.rect = {line.left, context.ems(0.55), line.width(), 1}, .colour = context.colors().hairline});
    }
}

} // namespace

void layOutProperty(LineDraft& line, const markdown::Element& frontMatter) {
    const LayoutContext& context = line.context;
    const QStringView source = context.page.text;
    const Span span = line.box.line;
    line.style.percent = 92;
    if (span.begin < frontMatter.content.begin || span.begin >= frontMatter.content.end) {
        layOutFence(line, span.begin > 0);
        return;
    }
    markdown::PropertyLine own = markdown::propertyLineAt(source, span.begin);
    // The caret stays within the quotation marks, which are never shown.
    own.value = markdown::withoutQuotes(source, own.value);
    const markdown::PropertyLine owner = ownerOf(source, span.begin, frontMatter);
    auto items = owner.form == Form::Property ? markdown::listItemsOf(source, owner) : std::vector<Span>();
    if (!items.empty() &&
        context.isTouched({owner.value.begin, std::max(owner.value.end, items.back().end)})) {
        items.clear();
    }
    if (own.form == Form::ListItem && !items.empty()) {
        return;
    }
    const auto& selection = context.state.selection;
    const bool isBetweenFields = selection && selection->size() == 0 && context.isTouched(span) &&
                                 !context.isTouched(own.value) &&
                                 (own.form != Form::Property || !context.isTouched(own.key));
    line.box.height += context.ems(0.13);
    if (own.form == Form::Other || isBetweenFields) {
        addField(line, StyledText(source, span, line.style));
    } else {
        const qreal column = std::min(context.ems(9.5), std::round(line.width() / 3));
        line.box.isGrid = true;
        if (own.form == Form::Property) {
            line.box.fields.push_back(
                makeField(line, StyledText(source, own.key, inked(line.style, context.colors().quietText)),
                          column - context.ems(0.6)));
            line.box.fields.back().moveTo({line.left, line.box.height});
        } else {
            line.box.ornaments.push_back({Ornament::Shape::Disc,
                                          {column - context.ems(0.8), context.ems(0.75), 4, 4},
                                          context.colors().quietText});
        }
        line.left += column;
        addValue(line, own.value, own.form == Form::Property ? items : std::vector<Span>());
        line.box.height = std::max(line.box.height, line.box.fields.front().rect().bottom());
    }
    line.box.height += context.ems(0.13);
}

} // namespace satchel
