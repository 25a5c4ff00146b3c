#include "app/editing/block_edits.h"

#include "app/editing/table_edits.h"
#include "app/markdown/line_prefix.h"
#include "app/markdown/scanning.h"

#include <ranges>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;
using markdown::Kind;

std::optional<Rewrite> moveLines(const Draft& draft, Span within, Direction direction) {
    const Span own = draft.selectedLines();
    const qsizetype beside = direction == Direction::Backward ? own.begin - 1 : own.end + 1;
    if (beside < 0 || beside > within.end || markdown::lineStart(draft.text, beside) < within.begin) {
        return std::nullopt;
    }
    const Passage all{draft.text, draft.selection};
    return exchanged(all, own, markdown::wholeLines(draft.text, {beside, beside}))
        .replacing(draft, {0, draft.text.size()});
}

// Without a blank line, a paragraph would become a part of the block above it.
void setApart(Passage& passage, qsizetype lineBreak) {
    if (lineBreak > 0 && lineBreak + 1 < passage.text.size() && passage.text[lineBreak - 1] != u'\n' &&
        passage.text[lineBreak + 1] != u'\n') {
        passage.apply({{lineBreak + 1, lineBreak + 1}, u"\n"_s});
    }
}

} // namespace

std::optional<Rewrite> closeFence(const Draft& draft) {
    const Span line = draft.selectedLines();
    const auto code = draft.enclosing(Kind::CodeBlock);
    const qsizetype start = markdown::skipAny(draft.text, line.begin, u" \t>");
    const QStringView signs =
        slice(draft.text, {start, markdown::skipAny(draft.text, start, code ? u"`~" : u"$")});
    if (draft.selection != Span{line.end, line.end} ||
        (code ? !code->isSet || signs.size() < 3 : signs != u"$$" || start + 2 != line.end)) {
        return std::nullopt;
    }
    const QString lead = u'\n' + slice(draft.text, {line.begin, start}).toString();
    const QString closer = lead + signs.toString();
    const Span caret{line.end + lead.size(), line.end + lead.size()};
    const auto block = code ? code : draft.enclosing(Kind::Maths);
    if (block && block->range.begin < line.begin) {
        // The user has typed the closing fence after all, so the one that was added goes.
        const Span next{line.end, markdown::lineEnd(draft.text, markdown::nextLine(draft.text, line.end))};
        const bool isDoubled = block->range.end == line.end && slice(draft.text, next) == closer &&
                               markdown::isBlankLine(draft.text, markdown::nextLine(draft.text, next.end));
        return isDoubled ? std::optional(Rewrite{{next, lead}, caret}) : std::nullopt;
    }
    // A fence that has swallowed the start of another block has no end of its own either.
    const bool isOpen =
        !block || (code && (code->content.end == code->range.end || code->value.startsWith(signs) ||
                            code->value.contains(u'\n' + signs.toString())));
    return isOpen ? std::optional(Rewrite{{draft.selection, lead + closer}, caret}) : std::nullopt;
}

std::optional<Rewrite> continueCode(const Draft& draft) {
    if (!draft.enclosing(Kind::CodeBlock) && !draft.enclosing(Kind::FrontMatter)) {
        return std::nullopt;
    }
    const Span line = draft.selectedLines();
    const qsizetype prefix = markdown::prefixEnd(draft.text, line, draft.tree.elementsIn(line));
    qsizetype indent = markdown::skipAny(draft.text, prefix, u" \t");
    if (draft.enclosing(Kind::FrontMatter) && slice(draft.text, {indent, line.end}).startsWith(u"- ")) {
        if (indent + 2 == line.end) {
            return Rewrite{{line, {}}, {line.begin, line.begin}};
        }
        indent += 2;
    }
    QString next = slice(draft.text, {line.begin, std::min(indent, draft.selection.begin)}).toString();
    // A fence may stand on the first line of an item.
    std::replace_if(
        next.begin(), next.begin() + std::min(prefix - line.begin, next.size()),
        [](QChar sign) { return sign != u'>' && sign != u'\t'; }, u' ');
    const qsizetype caret = draft.selection.begin + 1 + next.size();
    return Rewrite{{draft.selection, u'\n' + next}, {caret, caret}};
}

Rewrite toggleCodeBlock(const Draft& draft) {
    if (const auto code = draft.enclosing(Kind::CodeBlock); code && code->isSet) {
        const Span lines = markdown::wholeLines(draft.text, code->range);
        Passage block = Passage::of(draft, lines);
        block.apply({{code->content.end - lines.begin, lines.size()}, {}});
        // An item's or a quote's marker before the fence stays, and takes the place of that on the next line.
        const qsizetype column = code->range.begin - lines.begin;
        const qsizetype next = markdown::nextLine(block.text, 0);
        block.apply({{column, std::min(next + column, markdown::skipAny(block.text, next, u" >"))}, {}});
        return block.replacing(draft, lines);
    }
    return onSelectedLines(draft, [](const Passage& lines) {
        QString fence = u"```"_s;
        while (lines.text.contains(fence)) {
            fence += u'`';
        }
        const qsizetype shift = fence.size() + 1;
        return Passage{fence + u'\n' + lines.text + u'\n' + fence,
                       {lines.selection.begin + shift, lines.selection.end + shift}};
    });
}

std::optional<Rewrite> moveBlock(const Draft& draft, Direction direction) {
    const Span selected = draft.selectedLines();
    if (const auto code = draft.enclosing(Kind::CodeBlock);
        code && selected.begin >= code->content.begin && selected.end <= code->content.end) {
        return moveLines(draft, code->content, direction);
    }
    if (const auto properties = draft.enclosing(Kind::FrontMatter)) {
        const Span rows{properties->content.begin, properties->content.end - 1};
        return selected.begin >= rows.begin && selected.end <= rows.end ? moveLines(draft, rows, direction)
                                                                        : std::nullopt;
    }
    if (draft.enclosing(Kind::Table)) {
        return editTable(draft,
                         direction == Direction::Backward ? TableEdit::MoveRowUp : TableEdit::MoveRowDown);
    }
    if (draft.enclosing(Kind::Item)) {
        return moveItems(draft, direction);
    }
    const Span own = withWholeLists(draft, selected);
    const auto beside = direction == Direction::Backward ? draft.tree.blockBefore(own.begin)
                                                         : draft.tree.blockFrom(own.end + 1);
    if (!beside || beside->kind == Kind::FrontMatter || isBlank(slice(draft.text, own))) {
        return std::nullopt;
    }
    const Span other = withWholeLists(draft, beside->range);
    const auto [first, second] =
        std::minmax(own, other, [](Span one, Span two) { return one.begin < two.begin; });
    if (first.end >= second.begin) {
        return std::nullopt;
    }
    Passage all = exchanged({draft.text, draft.selection}, own, other);
    for (const qsizetype lineBreak : {second.end, first.begin + second.size(), first.begin - 1}) {
        setApart(all, lineBreak);
    }
    return all.replacing(draft, {0, draft.text.size()});
}

std::optional<std::pair<QString, TextEdit>> blockIdAt(const Draft& draft, const QString& fresh) {
    const auto paragraph = draft.enclosing(Kind::Paragraph);
    if (!paragraph) {
        return std::nullopt;
    }
    const Span end{paragraph->range.end, paragraph->range.end};
    const auto elements = draft.tree.elementsIn(end);
    const auto id = std::ranges::find(elements, Kind::BlockId, &markdown::Element::kind);
    return id != elements.end() ? std::pair(id->value, TextEdit{end, {}})
                                : std::pair(fresh, TextEdit{end, " ^"_L1 + fresh});
}

std::optional<Span> foldableAt(QStringView text, const markdown::Document& tree, qsizetype position) {
    const Span line = markdown::wholeLines(text, {position, position});
    const auto elements = tree.elementsIn(line);
    qsizetype end = line.end;
    for (const markdown::Element& element : elements) {
        if (element.range.begin < line.begin) {
            continue;
        }
        if (element.kind == Kind::Item) {
            end = std::max(end, element.range.end);
        } else if (element.kind == Kind::Heading && &element == &elements.front()) {
            for (auto block = tree.blockFrom(element.range.end + 1);
                 block && (block->kind != Kind::Heading || block->number > element.number);
                 block = tree.blockFrom(end + 1)) {
                end = block->range.end;
            }
        }
    }
    return end > line.end ? std::optional(Span{line.end, markdown::lineEnd(text, end)}) : std::nullopt;
}

} // namespace satchel
