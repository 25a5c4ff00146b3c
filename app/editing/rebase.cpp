#include "app/editing/rebase.h"

#include "sync/merge/text_merge.h"

#include <ranges>

namespace satchel {
namespace {

// With the line on each side, since what happens to a line's neighbours can decide how it merges.
Span linesAround(QStringView text, Span span) {
    for (int line = 0; line < 2; ++line) {
        span.begin = text.first(std::max<qsizetype>(span.begin - line, 0)).lastIndexOf(u'\n') + 1;
        const qsizetype lineEnd = text.indexOf(u'\n', span.end);
        span.end = lineEnd < 0 ? text.size() : lineEnd + 1;
    }
    return span;
}

bool touches(Span one, Span other) {
    return one.begin <= other.end && other.begin <= one.end;
}

// The lines that were typed in, widened until each edit lies wholly within them or apart from them.
Span passageToMerge(std::span<const TextEdit> edits, QStringView base, Span typedIn) {
    Span passage = linesAround(base, typedIn);
    const auto takeIn = [&](const TextEdit& edit) {
        if (touches(passage, edit.replaced)) {
            const Span lines = linesAround(base, edit.replaced);
            passage = {std::min(passage.begin, lines.begin), std::max(passage.end, lines.end)};
        }
    };
    for (Span former{-1, -1}; std::exchange(former, passage) != passage;) {
        std::ranges::for_each(edits, takeIn);
        std::ranges::for_each(std::views::reverse(edits), takeIn);
    }
    return passage;
}

TextEdit shifted(const TextEdit& edit, qsizetype by) {
    return {{edit.replaced.begin + by, edit.replaced.end + by}, edit.text};
}

} // namespace

std::optional<std::vector<TextEdit>> rebase(std::span<const TextEdit> edits, QStringView base,
                                            QStringView typed) {
    if (base == typed) {
        return std::vector(edits.begin(), edits.end());
    }
    const Span passage = passageToMerge(edits, base, differingStretch(base, typed).before);
    const qsizetype growth = typed.size() - base.size();
    const QStringView mine = slice(typed, {passage.begin, passage.end + growth});

    std::vector<TextEdit> rebased;
    QString theirs = slice(base, passage).toString();
    auto edit = edits.begin();
    for (; edit != edits.end() && edit->replaced.begin > passage.end; ++edit) {
        rebased.push_back(shifted(*edit, growth));
    }
    for (; edit != edits.end() && touches(passage, edit->replaced); ++edit) {
        theirs.replace(edit->replaced.begin - passage.begin, edit->replaced.size(), edit->text);
    }
    const auto merged = mergeExcerpt(slice(base, passage), mine, theirs).text();
    if (!merged) {
        return std::nullopt;
    }
    for (const TextEdit& within : editsBetween(mine, *merged)) {
        rebased.push_back(shifted(within, passage.begin));
    }
    rebased.insert(rebased.end(), edit, edits.end());
    return rebased;
}

} // namespace satchel
