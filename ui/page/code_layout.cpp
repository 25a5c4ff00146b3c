#include "ui/page/code_layout.h"

#include "app/markdown/scanning.h"
#include "ui/page/inline_layout.h"

namespace satchel {
namespace {

std::shared_ptr<const ColouredCode> coloursFor(const LayoutContext& context, const markdown::Element& code) {
    if (code.title.isEmpty() || code.value.size() > Typesetter::longestCode) {
        return nullptr;
    }
    auto colours = context.resources.colouredCode(code.title, code.value);
    auto& [start, previous] = context.memory.editedCode;
    if (context.isTouched(code.range) && colours) {
        context.memory.editedCode = {code.range.begin, colours};
    }
    return colours || start != code.range.begin ? colours : previous;
}

void colourTokens(StyledText& text, const LayoutContext& context, const markdown::Element& code) {
    const Colors& colors = context.colors();
    // In the order of the kinds.
    const std::array inks{colors.text,    colors.quietText, colors.purple, colors.green,
                          colors.warning, colors.blue,      colors.accent, colors.red};
    const auto colours = coloursFor(context, code);
    const QStringView source = slice(context.page.text, text.span());
    const ColouredCode::Line* line =
        colours
            ? colours->find(slice(context.page.text, {code.range.begin, text.span().begin}).count(u'\n') - 1,
                            source)
            : nullptr;
    if (line == nullptr) {
        return;
    }
    // The source may have more before the code. In a line that has just been edited, the tokens after the
    // edit move.
    const Hunk change = differingStretch(line->text, source);
    const auto placed = [&](qsizetype at) {
        return text.span().begin + (at < change.before.end ? std::min(at, change.after.end)
                                                           : at + change.after.end - change.before.end);
    };
    for (const CodeToken& token : line->tokens) {
        text.restyle({placed(token.span.begin), placed(token.span.end)}, [&](TextStyle& style) {
            style.ink = inks.at(static_cast<size_t>(token.kind)).rgba();
            style.isItalic = token.kind == TokenKind::Comment;
        });
    }
}

// A fence keeps its height while it is hidden, and so gives the code its padding.
void addFence(LineDraft& line, const markdown::Element& code) {
    const LayoutContext& context = line.context;
    TextStyle style = inked(line.style, context.colors().quietText);
    style.percent = context.look.mode == PageMode::Source ? 100 : 78;
    StyledText text(context.page.text, line.content, style);
    const bool isShown = context.showsMarks(code.range);
    if (!isShown) {
        text.hide(line.content);
    }
    addField(line, text);
    if (line.starts(code) && !isShown) {
        style.isMonospaced = false;
        Field& language = line.box.labels.emplace_back(
            makeLabelField(context, code.title.left(40), style, line.width(), Qt::AlignRight));
        language.moveTo({line.left, line.box.fields.back().rect().top()});
    }
}

} // namespace

void layOutCode(LineDraft& line, const markdown::Element& code) {
    const LayoutContext& context = line.context;
    const qreal padding = context.ems(0.85);
    const QRectF panel(line.left, line.box.height, line.width(), 0);
    const bool isFirst = line.starts(code);
    const bool isLast = line.ends(code);
    const bool isFence = code.isSet && (isFirst || line.box.line.begin > code.content.end);
    line.left += padding;
    line.right -= padding;
    line.style = {.ink = context.colors().text.rgba(), .isMonospaced = true};
    if (isFence) {
        line.box.height += isFirst ? context.ems(0.3) : 0;
        addFence(line, code);
    } else {
        line.box.height += isFirst ? padding / 2 : 0;
        StyledText text(context.page.text, line.content, line.style);
        colourTokens(text, context, code);
        if (const Span indent{line.content.begin,
                              std::min(markdown::skipAny(context.page.text, line.content.begin, u" "),
                                       line.content.begin + 4)};
            !code.isSet && !context.showsMarks(code.range)) {
            text.hide(indent);
        }
        addField(line, text, Qt::AlignLeft | Qt::AlignAbsolute);
        line.box.height = std::round(line.box.height + (isLast ? padding / 2 : 0));
    }
    line.box.keepsWithNext = (isFirst && isFence) || (!isLast && line.box.line.end == code.content.end);
    line.box.ornaments.push_back({Ornament::Shape::Box,
                                  panel.adjusted(0, 0, 0, line.box.height - panel.top()),
                                  tintOf(context.colors().quietText, 0.075), isFirst, isLast});
    if (isFirst) {
        const qreal side = context.ems(1.7);
        line.box.controls.push_back({Control::Action::CopyCode,
                                     {panel.right() - side - 4, panel.top() + context.ems(1.6), side, side},
                                     code.range,
                                     Icon::Copy});
    }
}

} // namespace satchel
