#include "sync/diff/text_diff.h"

#include "sync/diff/symbols.h"
#include "sync/diff/word_breaks.h"

namespace satchel {
namespace {

// These bound time and memory. More than this counts as replaced whole.
constexpr size_t mostParts = size_t{1} << 20;
constexpr Offset longestWordDiff = Offset{2} << 20;
// Above this length a passage is compared by sentence first, which is many times quicker.
constexpr Offset longPassage = 8192;

// How a text is cut into parts for comparing.
struct Grain {
    Offset (*endOfPart)(TextView text, Offset from);
    // What makes two parts match. The rest of them is compared afterwards.
    TextView (*key)(TextView part) = [](TextView part) { return part; };
};

// Text without full stops is cut too, where two characters hash to zero, so that both sides cut alike.
Offset endOfSentence(TextView text, Offset from) {
    const auto* const end = text.data() + text.size();
    const auto* const stop = std::adjacent_find(text.data() + from, end, [](char16_t one, char16_t next) {
        return one == u'.' || one == u'\n' || one == u'。' || (one * 31 + next) % 128 == 0;
    });
    return stop == end ? text.size() : endOfPiece(text, stop - text.data());
}

// The quote marks that start a line go with the line break, as its indentation does.
Offset endOfWord(TextView text, Offset from) {
    const Offset end = endOfPiece(text, from);
    const TextView marks = text.from(end).starts_with(u'>') ? text.from(end).startOf(u"> \t") : TextView();
    return end + (!marks.empty() && text.slice({from, end}).contains(u'\n') ? marks.size() : 0);
}

TextView wordOf(TextView piece) {
    return trimmedEnd(piece.substr(0, piece.find(u'\n')));
}

constexpr Grain byLine{endOfLine};
constexpr Grain bySentence{endOfSentence};
// A word is still the same word when it no longer ends the line.
constexpr Grain byWord{endOfWord, wordOf};

class TextPair {
public:
    TextPair(TextView before, TextView after) : before_(before), after_(after) {}

    // Without what the range starts and ends with on both sides, as far as it can be cut off at a boundary.
    template <class IsBoundary>
    Hunk trimmed(const Hunk& range, const IsBoundary& isBoundary) const {
        const Hunk stretch = differingStretch(before_.slice(range.before), after_.slice(range.after));
        Offset lead = stretch.before.begin;
        while (lead > 0 && !(isBoundary(before_, range.before.begin + lead) &&
                             isBoundary(after_, range.after.begin + lead))) {
            --lead;
        }
        Hunk rest{{range.before.begin + lead, range.before.begin + stretch.before.end},
                  {range.after.begin + lead, range.after.begin + stretch.after.end}};
        // What the start has given back may be part of the common end.
        while (rest.before.size() > 0 && rest.after.size() > 0 &&
               before_[rest.before.end - 1] == after_[rest.after.end - 1]) {
            --rest.before.end;
            --rest.after.end;
        }
        while (rest.before.end < range.before.end &&
               !(isBoundary(before_, rest.before.end) && isBoundary(after_, rest.after.end))) {
            ++rest.before.end;
            ++rest.after.end;
        }
        return rest;
    }

    std::vector<Hunk> diffParts(const Hunk& range, const Grain& grain) const {
        Symbols<TextView> symbols;
        const Parts before = parts(before_, range.before, grain, symbols);
        const Parts after = parts(after_, range.after, grain, symbols);
        if (before.starts.back() < range.before.end || after.starts.back() < range.after.end) {
            return {range};
        }
        std::vector<Hunk> hunks;
        const auto add = [&hunks](const Hunk& hunk) {
            if (!hunks.empty() && hunks.back().before.end == hunk.before.begin) {
                hunks.back().extendOver(hunk);
            } else if (hunk.before.size() + hunk.after.size() > 0) {
                hunks.push_back(hunk);
            }
        };
        std::vector<Hunk> differing = diff(before.symbols, after.symbols);
        differing.push_back({{std::ssize(before.symbols), std::ssize(before.symbols)},
                             {std::ssize(after.symbols), std::ssize(after.symbols)}});
        for (Offset one = 0, other = 0; const Hunk& hunk : differing) {
            for (; one < hunk.before.begin; ++one, ++other) {
                const Span was = before.span({one, one + 1});
                const Span is = after.span({other, other + 1});
                if (before_.slice(was) != after_.slice(is)) {
                    const Offset key = grain.key(before_.slice(was)).size();
                    add({{was.begin + key, was.end}, {is.begin + key, is.end}});
                }
            }
            add({before.span(hunk.before), after.span(hunk.after)});
            one = hunk.before.end;
            other = hunk.after.end;
        }
        return hunks;
    }

    // Moves a pure insertion or deletion to the last place within `room` where both its ends are boundaries.
    template <class IsBoundary>
    bool slide(Hunk& hunk, Span room, const IsBoundary& isBoundary) const {
        if (hunk.before.size() > 0 && hunk.after.size() > 0) {
            return false;
        }
        const TextView text = hunk.before.size() > 0 ? before_ : after_;
        const Span span = hunk.before.size() > 0 ? hunk.before : hunk.after;
        Offset by = 0;
        while (hunk.before.end + by < room.end && text[span.begin + by] == text[span.end + by]) {
            ++by;
        }
        for (;; --by) {
            if (isBoundary(before_, hunk.before.begin + by) && isBoundary(before_, hunk.before.end + by) &&
                isBoundary(after_, hunk.after.begin + by) && isBoundary(after_, hunk.after.end + by)) {
                hunk = {{hunk.before.begin + by, hunk.before.end + by},
                        {hunk.after.begin + by, hunk.after.end + by}};
                return true;
            }
            if (by <= 0 && (hunk.before.begin + by <= room.begin ||
                            text[span.begin + by - 1] != text[span.end + by - 1])) {
                return false;
            }
        }
    }

    // Settles each hunk in its place, and joins those between which `isNothing` stands.
    template <class IsNothing>
    std::vector<Hunk> settled(const std::vector<Hunk>& hunks, Span range, const IsNothing& isNothing) const {
        std::vector<Hunk> result;
        for (size_t index = 0; index < hunks.size(); ++index) {
            Hunk hunk = hunks[index];
            const Span room{result.empty() ? range.begin : result.back().before.end,
                            index + 1 < hunks.size() ? hunks[index + 1].before.begin : range.end};
            if (!slide(hunk, room, isLineStart)) {
                slide(hunk, room, isWordBoundary);
            }
            if (!result.empty() && isNothing(before_.slice({room.begin, hunk.before.begin}))) {
                result.back().extendOver(hunk);
            } else {
                result.push_back(hunk);
            }
        }
        return result;
    }

    // `budget` is how much more text may be compared word by word.
    void appendWords(std::vector<Hunk>& words, const Hunk& passage, Offset& budget) const {
        const Hunk range = trimmed(passage, isWordBoundary);
        const bool isWhole = range.before.size() == 0 || range.after.size() == 0 ||
                             (budget -= std::max(range.before.size(), range.after.size())) < 0;
        for (const Hunk& pieces : isWhole ? std::vector{range} : diffParts(range, byWord)) {
            if (const Hunk hunk = trimmed(pieces, isWordBoundary);
                hunk.before.size() + hunk.after.size() > 0) {
                words.push_back(hunk);
            }
        }
    }

private:
    struct Parts {
        std::vector<int> symbols;
        // Ends with the end of the last.
        std::vector<Offset> starts;

        Span span(Span parts) const { return {starts[parts.begin], starts[parts.end]}; }
    };

    static Parts parts(TextView text, Span range, const Grain& grain, Symbols<TextView>& symbols) {
        Parts found{.starts = {range.begin}};
        while (found.starts.back() < range.end && found.symbols.size() < mostParts) {
            const Span part{found.starts.back(), grain.endOfPart(text.upTo(range.end), found.starts.back())};
            found.symbols.push_back(symbols.of(grain.key(text.slice(part))));
            found.starts.push_back(part.end);
        }
        return found;
    }

    TextView before_;
    TextView after_;
};

} // namespace

Hunk differingStretch(TextView before, TextView after) {
    const Offset lead = std::ranges::mismatch(before, after).in1 - before.begin();
    const Offset tail =
        std::ranges::mismatch(before.rbegin(), before.rend() - lead, after.rbegin(), after.rend() - lead)
            .in1 -
        before.rbegin();
    return {{lead, before.size() - tail}, {lead, after.size() - tail}};
}

Hunk differingCharacters(TextView before, TextView after) {
    Hunk change = differingStretch(before, after);
    if (change.before.begin > 0 && isHighSurrogate(before[change.before.begin - 1])) {
        change.after.begin = --change.before.begin;
    }
    if (change.before.end < before.size() && isLowSurrogate(before[change.before.end])) {
        ++change.before.end;
        ++change.after.end;
    }
    return change;
}

Hunk differingLines(TextView before, TextView after) {
    return TextPair(before, after).trimmed({{0, before.size()}, {0, after.size()}}, isLineStart);
}

std::vector<Hunk> diffLines(TextView before, TextView after) {
    const TextPair texts(before, after);
    return texts.settled(texts.diffParts(differingLines(before, after), byLine), {0, before.size()}, isBlank);
}

std::vector<Hunk> diffWords(TextView before, TextView after, std::span<const Hunk> lines) {
    const TextPair texts(before, after);
    const auto isSpaces = [](TextView text) { return isBlank(text) && !text.contains(u'\n'); };
    std::vector<Hunk> all;
    Offset budget = longestWordDiff;
    for (const Hunk& passage : lines) {
        std::vector<Hunk> words;
        const bool isLong = std::min(passage.before.size(), passage.after.size()) > longPassage;
        for (const Hunk& part : isLong ? texts.diffParts(passage, bySentence) : std::vector{passage}) {
            texts.appendWords(words, part, budget);
        }
        std::ranges::copy(texts.settled(words, passage.before, isSpaces), std::back_inserter(all));
    }
    return all;
}

std::vector<Hunk> diffText(TextView before, TextView after) {
    return diffWords(before, after, diffLines(before, after));
}

} // namespace satchel
