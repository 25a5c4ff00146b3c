#include "ui/page/line_layout.h"

#include "app/markdown/line_prefix.h"
#include "app/markdown/scanning.h"
#include "ui/page/code_layout.h"
#include "ui/page/containers.h"
#include "ui/page/figures.h"
#include "ui/page/inline_layout.h"
#include "ui/page/lines.h"
#include "ui/page/property_layout.h"
#include "ui/page/table_layout.h"

namespace satchel {
namespace {

using markdown::Element;
using markdown::Kind;

// What has only just been typed may be the start of a tag or of a list, and should not flash up as a heading.
const Element* headingOf(const LineDraft& line) {
    const Element* heading = line.find(Kind::Heading);
    if (heading == nullptr || !line.context.isTouched(heading->range)) {
        return heading;
    }
    const QStringView source = slice(line.context.page.text, heading->range);
    return source.count(u'#') == source.size() ||
                   (source.endsWith(u'-') && !source.endsWith(u"--") && !source.startsWith(u'#'))
               ? nullptr
               : heading;
}

void styleAsHeading(TextStyle& style, const Element& heading) {
    style.percent = qRound(100 * headingScales.at(heading.number - 1));
    style.weight = QFont::DemiBold;
}

void layOutSource(LineDraft& line, qsizetype prefixEnd) {
    const Colors& colors = line.context.colors();
    const Element* heading = headingOf(line);
    if (heading != nullptr) {
        styleAsHeading(line.style, *heading);
    }
    line.style.isMonospaced = line.find(Kind::Table) != nullptr || line.find(Kind::FrontMatter) != nullptr;
    StyledText text = styleInline(line, line.content, line.style, line.width());
    const auto fade = [&](Span span) {
        text.restyle(span, [&](TextStyle& style) { style = inked(style, colors.quietText); });
    };
    fade({line.content.begin, prefixEnd});
    for (const Element& block : line.elements) {
        if (&block == heading || block.kind == Kind::FrontMatter) {
            fade({block.range.begin, block.content.begin});
            fade({block.content.end, block.range.end});
        } else if (block.kind == Kind::Rule || block.kind == Kind::Definition) {
            fade(block.range);
        }
    }
    addField(line, text);
}

void layOutHeading(LineDraft& line, const Element& heading) {
    const LayoutContext& context = line.context;
    const bool isEdited = context.isTouched(heading.range);
    if (heading.content.end < line.box.line.begin) {
        if (isEdited) {
            addField(line, StyledText(context.page.text, line.content,
                                      inked(line.style, context.colors().quietText)));
        }
        return;
    }
    styleAsHeading(line.style, heading);
    line.box.height +=
        line.box.line.begin > 0 && line.starts(heading) ? context.ems(heading.number <= 2 ? 0.6 : 0.35) : 0;
    StyledText text = styleInline(line, line.content, line.style, line.width());
    if (!isEdited) {
        text.hide({heading.content.end, heading.range.end});
    }
    addField(line, text);
    line.box.height += context.ems(0.15);
    line.box.keepsWithNext = true;
}

void layOutRule(LineDraft& line) {
    const LayoutContext& context = line.context;
    StyledText text(context.page.text, line.content, inked(line.style, context.colors().quietText));
    if (!context.isTouched(line.box.line)) {
        text.hide(line.content);
        const qreal middle = line.box.height + std::round(context.shaper.lineHeight(line.style) / 2);
        line.box.ornaments.push_back(
            {.rect = {line.left, middle, line.width(), 1}, .colour = context.colors().neutralMark});
    }
    addField(line, text);
}

// While its source is edited, the formula stands below it.
void addFormulaPreview(LineDraft& line, const Element& maths) {
    const LayoutContext& context = line.context;
    if (const auto formula = formulaFor(context, maths); formula && formula->error().isEmpty()) {
        StyledText text({}, {}, line.style);
        text.replace({}, formulaFigure(context, formula, QColor::fromRgba(line.style.ink), line.style.percent,
                                       line.width()));
        Field& preview = line.box.labels.emplace_back(text, context.shaper, line.width(), Qt::AlignHCenter);
        preview.moveTo({line.left, line.box.height});
        line.box.height = preview.rect().bottom();
    }
}

void layOutProse(LineDraft& line) {
    const LayoutContext& context = line.context;
    const QStringView source = context.page.text;
    const bool isDefinition = line.find(Kind::Definition) != nullptr;
    if (isDefinition && !context.isEditable()) {
        return;
    }
    const auto display = std::ranges::find_if(
        line.elements, [](const Element& each) { return each.kind == Kind::Maths && each.isSet; });
    const bool hasDisplay = display != line.elements.end();
    const bool isCentred = hasDisplay && !context.isTouched(display->range) &&
                           display->range.begin == line.content.begin &&
                           markdown::isBlankLine(source, display->range.end);
    const qreal top = line.box.height;
    addField(line,
             styleInline(line, line.content,
                         isDefinition ? inked(line.style, context.colors().quietText) : line.style,
                         line.width()),
             isCentred ? Qt::AlignHCenter : Qt::AlignLeading);
    const Field& field = line.box.fields.back();
    const bool showsNothing = field.shownText().count(u' ') == field.shownText().size() &&
                              line.box.ornaments.empty() && line.box.labels.empty() &&
                              line.box.controls.empty();
    const bool isInComment = std::ranges::any_of(context.page.comments, [&](Span each) {
        return !context.isEditable() && each.begin < line.content.begin && line.content.end < each.end;
    });
    if (showsNothing && (isInComment || !isBlank(slice(source, line.content))) &&
        !context.isTouched(line.box.line)) {
        line.box.fields.clear();
        line.box.height = top;
    } else if (showsNothing && !context.isEditable()) {
        line.box.height = top + context.ems(0.85);
    } else if (hasDisplay && line.ends(*display) && context.isTouched(display->range)) {
        addFormulaPreview(line, *display);
    }
}

void layOutContent(LineDraft& line, const Element* heading) {
    if (const Element* code = line.find(Kind::CodeBlock)) {
        layOutCode(line, *code);
    } else if (const Element* table = line.find(Kind::Table)) {
        layOutTableRow(line, *table);
    } else if (const Element* properties = line.find(Kind::FrontMatter)) {
        layOutProperty(line, *properties);
    } else if (heading != nullptr) {
        layOutHeading(line, *heading);
    } else if (line.find(Kind::Rule) != nullptr) {
        layOutRule(line);
    } else {
        layOutProse(line);
    }
}

} // namespace

LineBox layOutLine(const LayoutContext& context, Span span) {
    const QStringView source = context.page.text;
    LineDraft line{.context = context,
                   .content = span,
                   .right = context.look.width,
                   .style = {context.colors().text.rgba()},
                   .box = {span}};
    if (!isWholeLine(source, span)) {
        addField(line, styleInline(line, span, line.style, line.width()));
        return std::move(line.box);
    }
    // The lines of a comment are no blocks, whatever they look like.
    if (std::ranges::none_of(context.page.comments,
                             [span](Span each) { return each.begin < span.begin && span.end <= each.end; })) {
        line.elements = context.page.tree.elementsIn(span);
    }
    const qsizetype prefixEnd = markdown::prefixEnd(source, span, line.elements);
    if (context.look.mode == PageMode::Source) {
        if (const Element* code = line.find(Kind::CodeBlock)) {
            layOutCode(line, *code);
        } else {
            layOutSource(line, prefixEnd);
        }
        return std::move(line.box);
    }
    const Element* heading = headingOf(line);
    line.content.begin =
        heading != nullptr && line.starts(*heading) ? std::min(heading->content.begin, span.end) : prefixEnd;
    Containers containers(line, heading);
    if (const auto hidden = containers.hidden()) {
        return {.line = span, .isSkipped = true, .hidden = *hidden};
    }
    layOutContent(line, heading);
    containers.finish();
    if (!line.box.isGrid && !line.box.fields.empty() && line.box.fields.back().isRightToLeft() &&
        line.find(Kind::CodeBlock) == nullptr) {
        line.box.mirror(context.look.width);
    }
    return std::move(line.box);
}

} // namespace satchel
