#include "sync/merge/word_merge.h"

#include "sync/merge/added_lines.h"
#include "sync/merge/text_diff.h"
#include "sync/merge/word_breaks.h"

#include <algorithm>
#include <functional>
#include <map>

namespace satchel {
namespace {

struct Change {
    Span replaced;
    QStringView text;
    Side side;
};

// A sentence that was rewritten keeps a "the" or an "of" by chance. It counts as one change.
std::vector<Hunk> withoutCoincidences(QStringView base, const std::vector<Hunk>& hunks) {
    constexpr qsizetype longestCoincidence = 8;
    const auto rewritten = [](const Hunk& hunk) {
        return hunk.before.size() == 0 ? 0 : std::max(hunk.before.size(), hunk.after.size());
    };
    std::vector<Hunk> joined;
    for (const Hunk& hunk : hunks) {
        joined.push_back(hunk);
        while (joined.size() > 1) {
            Hunk& former = joined[joined.size() - 2];
            const QStringView kept = slice(base, {former.before.end, joined.back().before.begin});
            const auto [less, more] = std::minmax({rewritten(former), rewritten(joined.back())});
            if (kept.size() > longestCoincidence || kept.contains(u'\n') || less <= kept.size() ||
                more <= 3 * kept.size()) {
                break;
            }
            former.extendOver(joined.back());
            joined.pop_back();
        }
    }
    return joined;
}

// New lines are told apart from a change in the line beside them, since the other side may add them too.
void appendChanges(std::vector<Change>& changes, QStringView base, const ChangedLines& lines, Side side) {
    for (const auto& [before, after] : withoutCoincidences(base, diffWords(base, lines.text, lines.hunks))) {
        const QStringView text = slice(lines.text, after);
        const bool addsLines =
            text.contains(u'\n') && !text.contains(u'\r') && !slice(base, before).contains(u'\n') &&
            !(before.size() == 0 && isLineStart(base, before.begin) && text.endsWith(u'\n'));
        if (addsLines && base.sliced(before.end).startsWith(u'\n') &&
            lines.text.sliced(after.end).startsWith(u'\n')) {
            const qsizetype lineBreak = text.indexOf(u'\n');
            if (before.size() + lineBreak > 0) {
                changes.push_back({before, text.first(lineBreak), side});
            }
            changes.push_back({{before.end + 1, before.end + 1},
                               slice(lines.text, {after.begin + lineBreak + 1, after.end + 1}),
                               side});
        } else if (addsLines && isLineStart(base, before.begin)) {
            const qsizetype lastLine = text.lastIndexOf(u'\n') + 1;
            changes.push_back({{before.begin, before.begin}, text.first(lastLine), side});
            changes.push_back({before, text.sliced(lastLine), side});
        } else {
            changes.push_back({before, text, side});
        }
    }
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
            merge_.settle(slice(base_, {done, range.begin}));
            settle(range, group);
            done = range.end;
            rest = rest.subspan(group.size());
        }
        merge_.settle(slice(base_, {done, stretch.end}));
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
    // Text that the other side adds beside this would be left with nothing to belong to.
    bool removesContext(const Change& change) const {
        const auto [begin, end] = change.replaced;
        const bool endsLine = isLineStart(base_, end) || base_[end] == u'\n';
        return change.replaced.size() > 0 &&
               (change.text.isEmpty() || (isLineStart(base_, begin) && endsLine));
    }

    // For changes of different sides, in order.
    bool collide(const Change& left, const Change& right) const {
        if (right.replaced.begin < left.replaced.end) {
            return true;
        }
        const QStringView between = slice(base_, {left.replaced.end, right.replaced.begin});
        const QStringView before = left.text.isEmpty() ? base_.first(left.replaced.begin) : left.text;
        const QStringView after = right.text.isEmpty() ? base_.sliced(right.replaced.end) : right.text;
        if (between.isEmpty()) {
            if (isNewLines(left) || isNewLines(right)) {
                return isNewLines(right) && (isNewLines(left) || !isLineStart(before, before.size()));
            }
            const bool leftAdds = left.replaced.size() == 0;
            const bool rightAdds = right.replaced.size() == 0;
            if ((leftAdds && (rightAdds || removesContext(right))) ||
                (rightAdds && removesContext(left) && !isOfWholeLines(left))) {
                return true;
            }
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

    void settle(Span range, std::span<const Change> group) {
        if (group.size() == 1) {
            merge_.settle(group.front().text);
            return;
        }
        const auto removesLines = [this](const Change& one) {
            return one.text.isEmpty() && isOfWholeLines(one);
        };
        Overlap versions{version(range, group, Side::Mine), version(range, group, Side::Theirs)};
        if (versions.mine == versions.theirs) {
            merge_.settle(versions.mine);
        } else if (std::ranges::all_of(group, std::bind_front(&WordMerge::isNewLines, this))) {
            merge_.settle(joinAdditions(versions.mine, versions.theirs));
        } else if (!std::ranges::all_of(group, removesLines)) {
            merge_.passages.emplace_back(std::move(versions));
        }
    }

    QStringView base_;
    TextMerge merge_;
};

} // namespace

TextMerge mergeWords(QStringView base, Span stretch, const ChangedLines& mine, const ChangedLines& theirs) {
    std::vector<Change> changes;
    appendChanges(changes, base, mine, Side::Mine);
    appendChanges(changes, base, theirs, Side::Theirs);
    return WordMerge(base).run(stretch, std::move(changes));
}

} // namespace satchel
