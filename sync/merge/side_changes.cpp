#include "sync/merge/side_changes.h"

#include "sync/merge/text_diff.h"

#include <algorithm>

namespace satchel {
namespace {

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

std::vector<QStringView> wordsOf(QStringView text) {
    const auto isLetter = [](QChar character) { return character.isLetter(); };
    std::vector<QStringView> words;
    for (const auto* at = text.begin(); (at = std::find_if(at, text.end(), isLetter)) != text.end();) {
        const auto* const end = std::find_if_not(at, text.end(), isLetter);
        words.emplace_back(std::exchange(at, end), end);
    }
    return words;
}

} // namespace

SideChanges::SideChanges(QStringView base, QStringView text, Side side)
    : base_(base), text_(text), side_(side), lines_(diffLines(base, text)) {}

bool SideChanges::absorb(qsizetype& end) {
    if (nextChange() > end) {
        return false;
    }
    end = std::max(end, lines_[end_++].before.end);
    return true;
}

qsizetype SideChanges::shiftBefore(size_t hunk) const {
    return hunk == 0 ? 0 : lines_[hunk - 1].after.end - lines_[hunk - 1].before.end;
}

QStringView SideChanges::versionOf(Span stretch) const {
    return slice(text_, {stretch.begin + shiftBefore(begin_), stretch.end + shiftBefore(end_)});
}

// New lines are told apart from a change in the line beside them, since the other side may add them too.
std::vector<Change> SideChanges::changesInStretch() const {
    const auto lines = std::span(lines_).subspan(begin_, end_ - begin_);
    std::vector<Change> changes;
    for (const auto& [before, after] : withoutCoincidences(base_, diffWords(base_, text_, lines))) {
        const QStringView text = slice(text_, after);
        const bool isOnlyLines =
            before.size() == 0 && isLineStart(base_, before.begin) && text.endsWith(u'\n');
        const bool addsLines = text.contains(u'\n') && !text.contains(u'\r') &&
                               !slice(base_, before).contains(u'\n') && !isOnlyLines;
        if (addsLines && base_.sliced(before.end).startsWith(u'\n') &&
            text_.sliced(after.end).startsWith(u'\n')) {
            const qsizetype lineBreak = text.indexOf(u'\n');
            if (before.size() + lineBreak > 0) {
                changes.push_back({before, text.first(lineBreak), side_});
            }
            changes.push_back({{before.end + 1, before.end + 1},
                               slice(text_, {after.begin + lineBreak + 1, after.end + 1}),
                               side_});
        } else if (addsLines && isLineStart(base_, before.begin)) {
            const qsizetype lastLine = text.lastIndexOf(u'\n') + 1;
            changes.push_back({{before.begin, before.begin}, text.first(lastLine), side_});
            changes.push_back({before, text.sliced(lastLine), side_});
        } else {
            changes.push_back({before, text, side_});
        }
    }
    return changes;
}

LineCounts SideChanges::removedLines() const {
    LineCounts removed;
    for (const Hunk& hunk : lines_) {
        countLines(slice(base_, hunk.before), removed);
    }
    return removed;
}

LineCounts SideChanges::linesContestedBy(const SideChanges& other) const {
    LineCounts contested = removedLines();
    const auto keepOnly = [&contested](const LineCounts& lines) {
        contested.removeIf([&](const auto& line) { return !lines.contains(line.key()); });
    };
    keepOnly(other.removedLines());
    LineCounts added;
    for (const Hunk& hunk : contested.isEmpty() ? std::span<const Hunk>() : lines_) {
        countLines(slice(text_, hunk.after), added);
    }
    keepOnly(added);
    return contested;
}

bool SideChanges::hasMoved(QStringView removed) {
    if (!wordGains_) {
        wordGains_.emplace();
        for (const Hunk& hunk : lines_) {
            std::ranges::for_each(wordsOf(slice(base_, hunk.before)),
                                  [this](QStringView word) { --(*wordGains_)[word]; });
            std::ranges::for_each(wordsOf(slice(text_, hunk.after)),
                                  [this](QStringView word) { ++(*wordGains_)[word]; });
        }
    }
    const auto words = wordsOf(removed);
    return !words.empty() &&
           std::ranges::all_of(words, [this](QStringView word) { return wordGains_->value(word) >= 0; });
}

} // namespace satchel
