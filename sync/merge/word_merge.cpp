#include "sync/merge/word_merge.h"

#include "sync/merge/markdown_lines.h"
#include "sync/merge/text_diff.h"
#include "sync/merge/word_breaks.h"

#include <algorithm>
#include <functional>
#include <map>

namespace satchel {
namespace {

bool hasLetters(QStringView text) {
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); });
}

// A number belongs with its unit and with further groups of digits, as in "5 mg" or "(555) 123 4567".
bool continuesNumber(QStringView number, QStringView between) {
    constexpr qsizetype longestNumber = 24;
    const auto isOfNumber = [](QChar character) {
        return character.isDigit() || (character.isSpace() && character != u'\n') ||
               QStringView(u"()-").contains(character);
    };
    return !number.isEmpty() && number.back().isDigit() && !hasLetters(number) &&
           between.size() <= longestNumber && std::ranges::all_of(between, isOfNumber);
}

// Whether one side has put another item in the place of one that the other side ticked or edited. To a diff,
// that is one word changed and the bullet or the number kept.
bool replacesEditedItem(QStringView base, SideChanges& side, std::span<const Change> own,
                        std::span<const Change> others) {
    // A longer line is told from others by the words that it keeps.
    constexpr qsizetype longestItem = 400;
    return std::ranges::any_of(own, [&](const Change& change) {
        const QStringView removed = slice(base, change.replaced);
        const Span around{std::max<qsizetype>(change.replaced.begin - longestItem, 0),
                          std::min(change.replaced.begin + longestItem, base.size())};
        const QStringView line = lineAt(slice(base, around), change.replaced.begin - around.begin);
        if (line.size() >= longestItem || !hasLetters(removed) ||
            change.text.contains(removed, Qt::CaseInsensitive)) {
            return false;
        }
        const Span item{line.begin() - base.begin(), line.end() - base.begin()};
        const auto edit = std::ranges::partition_point(
            others, [&](const Change& other) { return other.replaced.end <= item.begin; });
        const qsizetype words = item.begin + listMarker(line).size();
        if (edit == others.end() || edit->replaced.begin > item.end || change.replaced.end <= words ||
            (words == item.begin && !isTableRow(line)) ||
            (edit->replaced.begin < change.replaced.end && edit->replaced.end > change.replaced.begin)) {
            return false;
        }
        const bool keepsWords = hasLetters(slice(base, {words, std::max(words, change.replaced.begin)})) ||
                                hasLetters(slice(base, {std::min(change.replaced.end, item.end), item.end}));
        const bool namesIt = isTableRow(line) || 3 * removed.size() >= item.end - words;
        return !keepsWords || (namesIt && side.hasMoved(removed));
    });
}

class WordMerge {
public:
    explicit WordMerge(QStringView base) : base_(base) {}

    TextMerge run(Span stretch, std::vector<Change> changes) && {
        std::ranges::stable_sort(changes, {}, std::bind_front(&WordMerge::place, this));
        qsizetype done = stretch.begin;
        for (std::span<const Change> rest = changes; !rest.empty();) {
            const auto group = rest.first(entangled(rest));
            const Span range{group.front().replaced.begin, std::ranges::max(group, {}, [](const Change& one) {
                                                               return one.replaced.end;
                                                           }).replaced.end};
            merge_.appendMerged(slice(base_, {done, range.begin}));
            appendMerged(range, group);
            done = range.end;
            rest = rest.subspan(group.size());
        }
        merge_.appendMerged(slice(base_, {done, stretch.end}));
        return std::move(merge_);
    }

private:
    bool isOfWholeLines(const Change& change) const {
        return isLineStart(base_, change.replaced.begin) && isLineStart(base_, change.replaced.end) &&
               (change.text.isEmpty() || change.text.endsWith(u'\n'));
    }
    bool isNewLines(const Change& change) const {
        return change.replaced.size() == 0 && isOfWholeLines(change);
    }
    std::tuple<qsizetype, bool, qsizetype> place(const Change& change) const {
        return {change.replaced.begin, !isNewLines(change), change.replaced.end};
    }

    // For changes of different sides, in order.
    bool collide(const Change& left, const Change& right) const {
        if (right.replaced.begin < left.replaced.end) {
            return true;
        }
        const QStringView between = slice(base_, {left.replaced.end, right.replaced.begin});
        const QStringView before = left.text.isEmpty() ? base_.first(left.replaced.begin) : left.text;
        const QStringView after = right.text.isEmpty() ? base_.sliced(right.replaced.end) : right.text;
        if (isNewLines(right)) {
            const bool losesItsPlace = left.text.isEmpty() && isOfWholeLines(left) &&
                                       belongsUnder(slice(base_, left.replaced), lineAt(right.text, 0));
            return between.isEmpty() &&
                   (isNewLines(left) || !isLineStart(before, before.size()) || losesItsPlace);
        }
        if (isOfWholeLines(left) || between.contains(u'\n')) {
            return false;
        }
        // What is added beside a word is about that word, and may repeat what the other side made of it.
        if (((left.replaced.size() == 0 || right.replaced.size() == 0) && isBlank(between)) ||
            continuesNumber(slice(base_, left.replaced), between)) {
            return true;
        }
        return !separatesWords(between) && !before.isEmpty() && !before.back().isSpace() &&
               !after.isEmpty() && !after.front().isSpace();
    }

    // How many changes, from the first on, have to be settled together.
    size_t entangled(std::span<const Change> changes) const {
        std::map<Side, const Change*> latest;
        const auto joins = [&](const Change& change) {
            const Change* other = latest[change.side == Side::Mine ? Side::Theirs : Side::Mine];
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

    QString version(Span range, std::span<const Change> group, Side side) const {
        QString text;
        for (const Change& change : group) {
            if (change.side == side) {
                text += slice(base_, {range.begin, change.replaced.begin});
                text += change.text;
                range.begin = change.replaced.end;
            }
        }
        return text.append(slice(base_, range));
    }

    void appendMerged(Span range, std::span<const Change> group) {
        if (group.size() == 1) {
            merge_.appendMerged(group.front().text);
            return;
        }
        const auto removesLines = [this](const Change& one) {
            return one.text.isEmpty() && isOfWholeLines(one);
        };
        Overlap versions{version(range, group, Side::Mine), version(range, group, Side::Theirs)};
        if (versions.mine == versions.theirs) {
            merge_.appendMerged(versions.mine);
        } else if (std::ranges::all_of(group, std::bind_front(&WordMerge::isNewLines, this))) {
            merge_.appendMerged(joinAdditions(versions.mine, versions.theirs));
        } else if (!std::ranges::all_of(group, removesLines)) {
            merge_.passages.emplace_back(std::move(versions));
        }
    }

    QStringView base_;
    TextMerge merge_;
};

} // namespace

TextMerge mergeWords(QStringView base, Span stretch, SideChanges& mine, SideChanges& theirs) {
    std::vector<Change> changes = mine.changesInStretch();
    const std::vector<Change> theirChanges = theirs.changesInStretch();
    if (replacesEditedItem(base, mine, changes, theirChanges) ||
        replacesEditedItem(base, theirs, theirChanges, changes)) {
        return {{Overlap{mine.versionOf(stretch).toString(), theirs.versionOf(stretch).toString()}}};
    }
    changes.insert(changes.end(), theirChanges.begin(), theirChanges.end());
    return WordMerge(base).run(stretch, std::move(changes));
}

} // namespace satchel
