#include "sync/merge/word_merge.h"

#include "sync/diff/text_diff.h"
#include "sync/merge/layout_changes.h"
#include "sync/merge/markdown_lines.h"
#include "sync/merge/word_gaps.h"

#include <functional>
#include <tuple>

namespace satchel::merging {
namespace {

// A number belongs with its unit and with further groups of digits, as in "5 mg" or "(555) 123 4567".
bool continuesNumber(TextView number, TextView between) {
    constexpr Offset longestNumber = 24;
    const auto isOfNumber = [](char16_t character) {
        return isDigit(character) || (isSpace(character) && character != u'\n') ||
               TextView(u"()-").contains(character);
    };
    return !number.empty() && isDigit(number.back()) && !hasLetters(number) &&
           between.size() <= longestNumber && std::ranges::all_of(between, isOfNumber);
}

// Whether one side has put another item in the place of one that the other side ticked or edited. To a diff,
// that is one word changed and the bullet or the number kept.
bool replacesEditedItem(TextView base, SideChanges& side, std::span<const Change> own,
                        std::span<const Change> others) {
    // A longer line is told from others by the words that it keeps.
    constexpr Offset longestItem = 400;
    return std::ranges::any_of(own, [&](const Change& change) {
        const TextView removed = base.slice(change.replaced);
        const Span around{std::max<Offset>(change.replaced.begin - longestItem, 0),
                          std::min(change.replaced.begin + longestItem, base.size())};
        const TextView line = lineAround(base.slice(around), change.replaced.begin - around.begin);
        if (line.size() >= longestItem || !hasLetters(removed) ||
            TextView(lowerCase(change.text)).contains(lowerCase(removed))) {
            return false;
        }
        const Span item = base.spanOf(line);
        const auto edit = std::ranges::partition_point(
            others, [&](const Change& other) { return other.replaced.end <= item.begin; });
        const Offset words = item.begin + listMarker(line).size();
        if (edit == others.end() || edit->replaced.begin > item.end || change.replaced.end <= words ||
            (words == item.begin && !isTableRow(line)) ||
            (edit->replaced.begin < change.replaced.end && edit->replaced.end > change.replaced.begin)) {
            return false;
        }
        const bool keepsWords = hasLetters(base.slice({words, std::max(words, change.replaced.begin)})) ||
                                hasLetters(base.slice({std::min(change.replaced.end, item.end), item.end}));
        const bool namesIt = isTableRow(line) || 3 * removed.size() >= item.end - words;
        return !keepsWords || (namesIt && side.hasMoved(removed));
    });
}

class WordMerge {
public:
    explicit WordMerge(TextView base) : base_(base) {}

    TextMerge run(Span stretch, std::vector<Change> changes) && {
        std::ranges::stable_sort(changes, {}, std::bind_front(&WordMerge::place, this));
        Offset done = stretch.begin;
        for (std::span<const Change> rest = changes; !rest.empty();) {
            const auto group = rest.first(entangled(rest));
            const Span range{group.front().replaced.begin, std::ranges::max(group, {}, [](const Change& one) {
                                                               return one.replaced.end;
                                                           }).replaced.end};
            merge_.append(base_.slice({done, range.begin}));
            appendMerged(range, group);
            done = range.end;
            rest = rest.subspan(group.size());
        }
        merge_.append(base_.slice({done, stretch.end}));
        return std::move(merge_);
    }

private:
    bool isOfWholeLines(const Change& change) const {
        return isLineStart(base_, change.replaced.begin) && isLineStart(base_, change.replaced.end) &&
               (change.text.empty() || change.text.ends_with(u'\n'));
    }
    bool isNewLines(const Change& change) const {
        return change.replaced.size() == 0 && isOfWholeLines(change);
    }
    std::tuple<Offset, bool, Offset, bool> place(const Change& change) const {
        return {change.replaced.begin, !isNewLines(change), change.replaced.end,
                change.kind == Change::Kind::Words};
    }

    // One of them changes only the layout, and the other only words.
    bool isBesideLayout(const Change& left, const Change& right) const {
        using enum Change::Kind;
        const Change& words = left.kind == Words ? left : right;
        return (left.kind == Words) != (right.kind == Words) && keepsParagraph(base_, words);
    }

    // For changes of different sides, in order.
    bool collide(const Change& left, const Change& right) const {
        if (right.replaced.begin < left.replaced.end) {
            return true;
        }
        if (isBesideLayout(left, right)) {
            return false;
        }
        const TextView between = base_.slice({left.replaced.end, right.replaced.begin});
        const TextView before = left.text.empty() ? base_.upTo(left.replaced.begin) : left.text;
        const TextView after = right.text.empty() ? base_.from(right.replaced.end) : right.text;
        if (isNewLines(right)) {
            const bool losesItsPlace = left.text.empty() && isOfWholeLines(left) &&
                                       belongsUnder(base_.slice(left.replaced), lineAround(right.text, 0));
            return between.empty() &&
                   (isNewLines(left) || !isLineStart(before, before.size()) || losesItsPlace);
        }
        if (isOfWholeLines(left) || between.contains(u'\n')) {
            return false;
        }
        // What is added beside a word is about that word, and may repeat what the other side made of it.
        if (((left.replaced.size() == 0 || right.replaced.size() == 0) && isBlank(between)) ||
            continuesNumber(base_.slice(left.replaced), between)) {
            return true;
        }
        return !areInDifferentWords(base_, left, right) && !before.empty() && !isSpace(before.back()) &&
               !after.empty() && !isSpace(after.front());
    }

    // How many changes, from the first on, have to be settled together.
    size_t entangled(std::span<const Change> changes) const {
        Sides<const Change*> latest{};
        const auto joins = [&](const Change& change) {
            const Change* other = latest[opposite(change.side)];
            return other != nullptr && collide(*other, change);
        };
        size_t count = 0;
        do {
            latest[changes[count].side] = &changes[count];
            ++count;
            // Two in the same place stand in no particular order, so either may be the one that joins.
        } while (count < changes.size() &&
                 (joins(changes[count]) ||
                  (count + 1 < changes.size() && place(changes[count]) == place(changes[count + 1]) &&
                   joins(changes[count + 1]))));
        return count;
    }

    Text version(Span range, std::span<const Change> group, Side side) const {
        Text text;
        for (const Change& change : group) {
            if (change.side == side) {
                text += base_.slice({range.begin, change.replaced.begin});
                text += change.text;
                range.begin = change.replaced.end;
            }
        }
        return text += base_.slice(range);
    }

    void appendMerged(Span range, std::span<const Change> group) {
        if (group.size() == 1) {
            merge_.append(group.front().text);
            return;
        }
        const auto removesLines = [this](const Change& one) {
            return one.text.empty() && isOfWholeLines(one);
        };
        Overlap versions{version(range, group, Side::Mine), version(range, group, Side::Theirs)};
        if (versions.mine == versions.theirs) {
            merge_.append(versions.mine);
        } else if (std::ranges::all_of(group, std::bind_front(&WordMerge::isNewLines, this))) {
            merge_.append(joinAdditions(versions.mine, versions.theirs));
        } else if (!std::ranges::all_of(group, removesLines)) {
            merge_.append(std::move(versions));
        }
    }

    TextView base_;
    TextMerge merge_;
};

} // namespace

TextMerge mergeWords(TextView base, Span stretch, SideChanges& mine, SideChanges& theirs) {
    Sides<std::vector<Change>> changes{mine.changesInStretch(), theirs.changesInStretch()};
    Sides<std::vector<Change>> ofWords;
    for (const Side side : bothSides) {
        markLayout(base, changes[side]);
        std::ranges::copy_if(changes[side], std::back_inserter(ofWords[side]),
                             [](const Change& change) { return change.kind == Change::Kind::Words; });
    }
    if (replacesEditedItem(base, mine, ofWords.mine, ofWords.theirs) ||
        replacesEditedItem(base, theirs, ofWords.theirs, ofWords.mine)) {
        return mergeOf(Overlap{Text(mine.versionOf(stretch)), Text(theirs.versionOf(stretch))});
    }
    dropReplacedBreaks(base, changes.mine, ofWords.theirs);
    dropReplacedBreaks(base, changes.theirs, ofWords.mine);
    changes.mine.insert(changes.mine.end(), changes.theirs.begin(), changes.theirs.end());
    return WordMerge(base).run(stretch, std::move(changes.mine));
}

} // namespace satchel::merging
