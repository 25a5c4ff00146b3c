#include "app/editing/passage.h"

#include "app/markdown/scanning.h"

#include <ranges>

namespace satchel {

Span Draft::selectedLines() const {
    const qsizetype last = selection.end - (selection.size() > 0 && isLineStart(text, selection.end) ? 1 : 0);
    return {markdown::lineStart(text, selection.begin), markdown::lineEnd(text, last)};
}

std::optional<markdown::Element> Draft::enclosing(markdown::Kind kind) const {
    const auto elements = tree.elementsIn(
        {markdown::lineStart(text, selection.begin), markdown::lineEnd(text, selection.begin)});
    const auto found = std::ranges::find(elements.rbegin(), elements.rend(), kind, &markdown::Element::kind);
    return found == elements.rend() ? std::nullopt : std::optional(*found);
}

Passage Passage::of(const Draft& draft, Span lines) {
    const auto within = [lines](qsizetype position) {
        return std::clamp(position, lines.begin, lines.end) - lines.begin;
    };
    return {slice(draft.text, lines).toString(),
            {within(draft.selection.begin), within(draft.selection.end)}};
}

Rewrite Passage::replacing(const Draft& draft, Span lines) const {
    const Hunk change = differingCharacters(slice(draft.text, lines), text);
    return {{{lines.begin + change.before.begin, lines.begin + change.before.end},
             slice(text, change.after).toString()},
            {lines.begin + selection.begin, lines.begin + selection.end}};
}

void Passage::apply(const TextEdit& edit) {
    text.replace(edit.replaced.begin, edit.replaced.size(), edit.text);
    for (qsizetype* end : {&selection.begin, &selection.end}) {
        if (*end >= edit.replaced.begin) {
            *end = std::max(*end, edit.replaced.end) - edit.replaced.size() + edit.text.size();
        }
    }
}

Rewrite onSelectedLines(const Draft& draft, const std::function<Passage(const Passage&)>& edit) {
    const Span lines = draft.selectedLines();
    return edit(Passage::of(draft, lines)).replacing(draft, lines);
}

Passage editEachLine(const Passage& lines, const std::function<TextEdit(const QString&)>& editOf) {
    const QStringList all = lines.text.split(u'\n');
    Passage edited{{}, lines.selection};
    for (const QString& line : all) {
        const qsizetype start = edited.text.size();
        edited.text += line;
        if (all.size() == 1 || !isBlank(line)) {
            const auto [span, text] = editOf(line);
            edited.apply({{start + span.begin, start + span.end}, text});
        }
        edited.text += u'\n';
    }
    edited.text.chop(1);
    return edited;
}

Passage exchanged(const Passage& passage, Span own, Span other) {
    const bool goesBack = other.begin < own.begin;
    const auto [first, second] = goesBack ? std::pair(other, own) : std::pair(own, other);
    Q_ASSERT(first.end <= second.begin);
    const qsizetype shift = goesBack ? other.begin - own.begin : other.end - own.end;
    return {QString(passage.text)
                .replace(second.begin, second.size(), slice(passage.text, first).toString())
                .replace(first.begin, first.size(), slice(passage.text, second).toString()),
            {std::clamp(passage.selection.begin, own.begin, own.end) + shift,
             std::clamp(passage.selection.end, own.begin, own.end) + shift}};
}

Rewrite insertBlock(const Draft& draft, const QString& lines, Span selected) {
    const QStringView before = QStringView(draft.text).first(draft.selection.begin);
    const QStringView after = QStringView(draft.text).sliced(draft.selection.end);
    const QString above(before.isEmpty() || before.endsWith(u"\n\n") ? 0
                        : before.endsWith(u'\n')                     ? 1
                                                                     : 2,
                        u'\n');
    const QString below(after.startsWith(u"\n\n")                    ? 0
                        : after.isEmpty() || after.startsWith(u'\n') ? 1
                                                                     : 2,
                        u'\n');
    const qsizetype start = before.size() + above.size();
    return {{draft.selection, above + lines + below}, {start + selected.begin, start + selected.end}};
}

} // namespace satchel
