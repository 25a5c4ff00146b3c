#include "sync/merge/layout_changes.h"

#include "sync/diff/text_diff.h"
#include "sync/merge/markdown_lines.h"

namespace satchel::merging {
namespace {

constexpr TextView spacingCharacters = u" \t\r\n>";
// No margin or marker is longer, and a long run of spaces must not be walked from each change.
constexpr Offset longestMargin = 80;

bool goesOnWithWords(TextView text) {
    const TextView rest = text.from(text.startOf(u" \t>").size());
    return !rest.empty() && !isSpace(rest.front()) && !startsMarkup(rest);
}

// Spaces, or one line break and the next line's margin. Two spaces before a break make it a hard one.
bool isSpaceInParagraph(TextView gap) {
    const Offset lineBreak = gap.indexOf(u'\n');
    return lineBreak == nowhere ? isBlank(gap)
                                : gap.count(u'\n') == 1 && gap.startOf(spacingCharacters) == gap &&
                                      isBlank(gap.upTo(lineBreak)) && !gap.starts_with(u"  ");
}

bool changesMargin(TextView base, const Change& change) {
    const auto bulletsOf = [](TextView text) {
        return text.startOf(u" \t>-*+") == text ? text.count(u'-') + text.count(u'*') + text.count(u'+')
                                                : nowhere;
    };
    const TextView before =
        base.slice({std::max<Offset>(change.replaced.begin - longestMargin, 0), change.replaced.begin});
    const TextView margin = before.from(startOfLine(before, before.size()));
    const Offset bullets = bulletsOf(change.text);
    return marginOf(margin) == margin && margin.size() < longestMargin && bullets != nowhere &&
           bullets <= 1 && bullets == bulletsOf(base.slice(change.replaced));
}

void markIfBreak(TextView base, Change& change, Span room) {
    Span gap = change.replaced;
    const Offset earliest = std::max(room.begin, gap.begin - longestMargin);
    while (gap.begin > earliest && spacingCharacters.contains(base[gap.begin - 1])) {
        --gap.begin;
    }
    // A ">" before the space is part of a word.
    gap.begin += base.slice({gap.begin, change.replaced.begin}).startOf(u">").size();
    gap.end +=
        base.slice({gap.end, std::min(room.end, gap.end + longestMargin)}).startOf(spacingCharacters).size();
    const TextView was = base.slice(gap);
    const Text is = concat(base.slice({gap.begin, change.replaced.begin}), change.text,
                           base.slice({change.replaced.end, gap.end}));
    const bool partsWords =
        (!was.empty() && !is.empty()) || isWrittenWithoutSpaces(characterAt(base, gap.end));
    if (gap.begin == 0 || isSpace(base[gap.begin - 1]) || !partsWords || !isSpaceInParagraph(was) ||
        !isSpaceInParagraph(is) || was.contains(u'\n') == TextView(is).contains(u'\n') ||
        !goesOnWithWords(base.substr(gap.end, longestMargin))) {
        return;
    }
    // The side's own text holds the same spaces around the change.
    change.text = TextView(change.text.data() - (change.replaced.begin - gap.begin), is.size());
    change.replaced = gap;
    change.kind = Change::Kind::LineBreak;
}

} // namespace

void markLayout(TextView base, std::vector<Change>& changes) {
    for (size_t index = 0; index < changes.size(); ++index) {
        Change& change = changes[index];
        const Span room{index == 0 ? 0 : changes[index - 1].replaced.end,
                        index + 1 == changes.size() ? base.size() : changes[index + 1].replaced.begin};
        if (changesMargin(base, change)) {
            change.kind = Change::Kind::Margin;
        } else if (change.text.startOf(spacingCharacters) == change.text &&
                   room.begin <= change.replaced.begin && room.end >= change.replaced.end) {
            markIfBreak(base, change, room);
        }
    }
}

bool keepsParagraph(TextView base, const Change& change) {
    const TextView after = base.substr(change.replaced.end, longestMargin);
    return std::ranges::all_of(std::array{base.slice(change.replaced), change.text}, [&](TextView part) {
        const Text joined = concat(part, after);
        const TextView text = joined;
        const bool startsWord = change.replaced.begin == 0 || isSpace(base[change.replaced.begin - 1]);
        bool keeps = !startsWord || goesOnWithWords(text);
        for (Offset at = part.indexOf(u'\n'); keeps && at != nowhere; at = part.indexOf(u'\n', at + 1)) {
            keeps = goesOnWithWords(text.substr(at + 1, longestMargin));
        }
        return keeps;
    });
}

void dropReplacedBreaks(TextView base, std::vector<Change>& own, std::span<const Change> others) {
    // One long change may hold very many.
    std::vector<std::optional<bool>> keeps(others.size());
    std::erase_if(own, [&](const Change& change) {
        const auto other = std::ranges::partition_point(
            others, [&](const Change& one) { return one.replaced.end < change.replaced.end; });
        if (change.kind != Change::Kind::LineBreak || other == others.end() ||
            other->replaced.begin > change.replaced.begin || other->replaced.size() == 0) {
            return false;
        }
        std::optional<bool>& known = keeps[other - others.begin()];
        known = known ? *known : keepsParagraph(base, *other);
        return *known;
    });
}

} // namespace satchel::merging
