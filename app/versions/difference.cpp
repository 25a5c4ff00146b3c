#include "app/versions/difference.h"

#include "app/text/text_edits.h"
#include "sync/merge/moves.h"

#include <map>

namespace satchel {
namespace {

// The lines that hold these changes, which are fewer than diffLines() gives: it takes in blank ones.
std::vector<Hunk> linesAround(QStringView before, QStringView after, const std::vector<Hunk>& words) {
    std::vector<Hunk> lines;
    for (size_t index = 0; index < words.size(); ++index) {
        Hunk hunk = words[index];
        const qsizetype earliest = lines.empty() ? 0 : lines.back().before.end;
        const qsizetype latest = index + 1 < words.size() ? words[index + 1].before.begin : before.size();
        while (hunk.before.begin > earliest &&
               !(isLineStart(before, hunk.before.begin) && isLineStart(after, hunk.after.begin))) {
            --hunk.before.begin;
            --hunk.after.begin;
        }
        while (hunk.before.end < latest &&
               !(isLineStart(before, hunk.before.end) && isLineStart(after, hunk.after.end))) {
            ++hunk.before.end;
            ++hunk.after.end;
        }
        if (!lines.empty() && hunk.before.begin == earliest) {
            lines.back().extendOver(hunk);
        } else {
            lines.push_back(hunk);
        }
    }
    return lines;
}

Span counterpartsOf(Span span, const std::vector<Hunk>& hunks) {
    const auto at = [&hunks](qsizetype position) {
        return counterpartOf(position, hunks, &Hunk::before, &Hunk::after);
    };
    return {at(span.begin),
            span.size() == 0 ? at(span.begin) : std::max(at(span.begin), at(span.end - 1) + 1)};
}

// A text without its moved lines and the blank ones that went with them.
class Rest {
public:
    Rest(QStringView whole, const std::vector<Hunk>& moves, Span Hunk::* side) {
        std::vector<Span> spans(moves.size());
        std::ranges::transform(moves, spans.begin(), side);
        std::ranges::sort(spans, {}, &Span::begin);
        qsizetype done = 0;
        for (Span span : spans) {
            const bool standsApart = span.begin == done || whole.first(span.begin).endsWith(u"\n\n");
            for (; span.end < whole.size() && whole[span.end] == u'\n' && standsApart; ++span.end) {
            }
            text += slice(whole, {std::exchange(done, span.end), span.begin});
            cuts_.push_back({{text.size(), text.size()}, span});
        }
        text += whole.sliced(done);
        // Where the last lines have gone, the breaks before them go too.
        if (!cuts_.empty() && isBlank(whole.sliced(done))) {
            text.truncate(trimmedEnd(text).size() + whole.size() - trimmedEnd(whole).size());
        }
    }

    Span inWhole(Span span) const { return counterpartsOf(span, cuts_); }
    qsizetype inRest(qsizetype position) const {
        return counterpartOf(position, cuts_, &Hunk::after, &Hunk::before);
    }

    QString text;

private:
    // From the rest to the whole.
    std::vector<Hunk> cuts_;
};

} // namespace

Difference::Difference(QStringView before, QStringView after)
    : words(diffText(before, after)), moves(findMoves(before, after)) {
    alignment = lines = linesAround(before, after, words);
    if (moves.empty()) {
        return;
    }
    const Rest was(before, moves, &Hunk::before);
    const Rest is(after, moves, &Hunk::after);
    words = diffText(was.text, is.text);
    lines = linesAround(was.text, is.text, words);
    for (std::vector<Hunk>* hunks : {&words, &lines}) {
        for (Hunk& hunk : *hunks) {
            hunk = {was.inWhole(hunk.before), is.inWhole(hunk.after)};
        }
    }
    for (const auto& [from, to] : moves) {
        // The last line of a text has no break.
        for (const auto& [one, other] :
             diffText(trimmedEnd(slice(before, from)), trimmedEnd(slice(after, to)))) {
            words.push_back({{from.begin + one.begin, from.begin + one.end},
                             {to.begin + other.begin, to.begin + other.end}});
        }
    }
    std::ranges::stable_sort(words, {}, [](const Hunk& hunk) { return hunk.before.begin; });
}

std::vector<Span> findPassages(QStringView text, std::span<const Span> passages, QStringView other) {
    const std::vector<Hunk> moves = findMoves(text, other);
    const Rest was(text, moves, &Hunk::before);
    const Rest is(other, moves, &Hunk::after);
    const std::vector<Hunk> inPlace = diffText(was.text, is.text);
    std::map<const Hunk*, std::vector<Hunk>> inMoves;
    std::vector<Span> found;
    for (const Span passage : passages) {
        const auto move = std::ranges::partition_point(
            moves, [&](const Hunk& one) { return one.before.end <= passage.begin; });
        const bool hasMoved =
            move != moves.end() && move->before.begin <= passage.begin && passage.end <= move->before.end;
        if (!hasMoved) {
            found.push_back(
                is.inWhole(counterpartsOf({was.inRest(passage.begin), was.inRest(passage.end)}, inPlace)));
            continue;
        }
        const auto [from, to] = *move;
        auto [hunks, isNew] = inMoves.try_emplace(&*move);
        if (isNew) {
            hunks->second = diffText(slice(text, from), slice(other, to));
        }
        const Span within =
            counterpartsOf({passage.begin - from.begin, passage.end - from.begin}, hunks->second);
        found.push_back({to.begin + within.begin, to.begin + within.end});
    }
    return found;
}

} // namespace satchel
