#include "sync/merge/side_changes.h"

#include "sync/diff/text_diff.h"

namespace satchel::merging {
namespace {

// A sentence that was rewritten keeps a "the" or an "of" by chance. It counts as one change.
std::vector<Hunk> withoutCoincidences(TextView base, const std::vector<Hunk>& hunks) {
    constexpr Offset longestCoincidence = 8;
    const auto rewritten = [](const Hunk& hunk) {
        return hunk.before.size() == 0 ? 0 : std::max(hunk.before.size(), hunk.after.size());
    };
    std::vector<Hunk> joined;
    for (const Hunk& hunk : hunks) {
        joined.push_back(hunk);
        while (joined.size() > 1) {
            Hunk& former = joined[joined.size() - 2];
            const TextView kept = base.slice({former.before.end, joined.back().before.begin});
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

std::vector<TextView> wordsOf(TextView text) {
    std::vector<TextView> words;
    const auto* const last = text.data() + text.size();
    for (const auto* at = text.data(); (at = std::find_if(at, last, isLetter)) != last;) {
        const auto* const end = std::find_if_not(at, last, isLetter);
        words.emplace_back(std::exchange(at, end), end);
    }
    return words;
}

} // namespace

SideChanges::SideChanges(TextView base, TextView text, Side side)
    : base_(base), text_(text), side_(side), lines_(diffLines(base, text)) {}

bool SideChanges::absorb(Offset& end) {
    if (nextChange() > end) {
        return false;
    }
    end = std::max(end, lines_[end_++].before.end);
    return true;
}

Offset SideChanges::shiftBefore(size_t hunk) const {
    return hunk == 0 ? 0 : lines_[hunk - 1].after.end - lines_[hunk - 1].before.end;
}

TextView SideChanges::versionOf(Span stretch) const {
    return text_.slice({stretch.begin + shiftBefore(begin_), stretch.end + shiftBefore(end_)});
}

// New lines are told apart from a change in the line beside them, since the other side may add them too.
std::vector<Change> SideChanges::changesInStretch() const {
    const auto lines = std::span(lines_).subspan(begin_, end_ - begin_);
    std::vector<Change> changes;
    for (const auto& [before, after] : withoutCoincidences(base_, diffWords(base_, text_, lines))) {
        const TextView text = text_.slice(after);
        const bool isOnlyLines =
            before.size() == 0 && isLineStart(base_, before.begin) && text.ends_with(u'\n');
        const bool addsLines = text.contains(u'\n') && !text.contains(u'\r') &&
                               !base_.slice(before).contains(u'\n') && !isOnlyLines;
        if (addsLines && base_.from(before.end).starts_with(u'\n') &&
            text_.from(after.end).starts_with(u'\n')) {
            const Offset lineBreak = text.indexOf(u'\n');
            if (before.size() + lineBreak > 0) {
                changes.push_back({before, text.upTo(lineBreak), side_});
            }
            changes.push_back({{before.end + 1, before.end + 1},
                               text_.slice({after.begin + lineBreak + 1, after.end + 1}),
                               side_});
        } else if (addsLines && isLineStart(base_, before.begin)) {
            const Offset lastLine = text.lastIndexOf(u'\n') + 1;
            changes.push_back({{before.begin, before.begin}, text.upTo(lastLine), side_});
            changes.push_back({before, text.from(lastLine), side_});
        } else {
            changes.push_back({before, text, side_});
        }
    }
    return changes;
}

LineCounts SideChanges::removedLines() const {
    LineCounts removed;
    for (const Hunk& hunk : lines_) {
        countLines(base_.slice(hunk.before), removed);
    }
    return removed;
}

LineCounts SideChanges::linesContestedBy(const SideChanges& other) const {
    LineCounts contested = removedLines();
    const auto keepOnly = [&contested](const LineCounts& lines) {
        std::erase_if(contested, [&](const auto& line) { return !lines.contains(line.first); });
    };
    keepOnly(other.removedLines());
    LineCounts added;
    for (const Hunk& hunk : contested.empty() ? std::span<const Hunk>() : lines_) {
        countLines(text_.slice(hunk.after), added);
    }
    keepOnly(added);
    return contested;
}

bool SideChanges::hasMoved(TextView removed) {
    if (!wordGains_) {
        wordGains_.emplace();
        for (const Hunk& hunk : lines_) {
            std::ranges::for_each(wordsOf(base_.slice(hunk.before)),
                                  [this](TextView word) { --(*wordGains_)[word]; });
            std::ranges::for_each(wordsOf(text_.slice(hunk.after)),
                                  [this](TextView word) { ++(*wordGains_)[word]; });
        }
    }
    const auto words = wordsOf(removed);
    return !words.empty() &&
           std::ranges::all_of(words, [this](TextView word) { return (*wordGains_)[word] >= 0; });
}

} // namespace satchel::merging
