#include "sync/merge/text_diff.h"

#include "sync/merge/word_breaks.h"

#include <QHash>

#include <algorithm>

namespace satchel {
namespace {

// These bound time and memory. More than this counts as replaced whole.
constexpr size_t mostParts = size_t{1} << 20;
constexpr qsizetype longestWordDiff = qsizetype{2} << 20;
// Above this length a passage is compared by sentence first, which is many times quicker.
constexpr qsizetype longPassage = 8192;

// How a text is cut into parts for comparing.
struct Grain {
    qsizetype (*endOfPart)(QStringView text, qsizetype from);
    // What makes two parts match. The rest of them is compared afterwards.
    QStringView (*key)(QStringView part) = [](QStringView part) { return part; };
};

qsizetype endOfLine(QStringView text, qsizetype from) {
    const qsizetype lineBreak = text.indexOf(u'\n', from);
    return lineBreak < 0 ? text.size() : lineBreak + 1;
}

// Text without full stops is cut too, where two characters hash to zero, so that both sides cut alike.
qsizetype endOfSentence(QStringView text, qsizetype from) {
    const auto* const stop = std::adjacent_find(text.begin() + from, text.end(), [](QChar one, QChar next) {
        return one == u'.' || one == u'\n' || one == u'。' ||
               (one.unicode() * 31 + next.unicode()) % 128 == 0;
    });
    return stop == text.end() ? text.size() : endOfPiece(text, stop - text.begin());
}

QStringView withoutTrailingSpace(QStringView piece) {
    while (!piece.isEmpty() && piece.back().isSpace()) {
        piece.chop(1);
    }
    return piece;
}

constexpr Grain byLine{endOfLine};
constexpr Grain bySentence{endOfSentence};
// A word is still the same word when it no longer ends the line.
constexpr Grain byWord{endOfPiece, withoutTrailingSpace};

class TextPair {
public:
    TextPair(QStringView before, QStringView after) : before_(before), after_(after) {}

    // Without what the range starts and ends with on both sides, as far as it can be cut off at a boundary.
    template <class IsBoundary>
    Hunk trimmed(const Hunk& range, const IsBoundary& isBoundary) const {
        const Hunk stretch = differingStretch(slice(before_, range.before), slice(after_, range.after));
        qsizetype lead = stretch.before.begin;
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
        QHash<QStringView, int> symbolOf;
        // Spares a paragraph's table from growing step by step.
        symbolOf.reserve(std::min(range.before.size(), longPassage) / 4);
        const Parts before = parts(before_, range.before, grain, symbolOf);
        const Parts after = parts(after_, range.after, grain, symbolOf);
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
        for (qsizetype one = 0, other = 0; const Hunk& hunk : differing) {
            for (; one < hunk.before.begin; ++one, ++other) {
                const Span was = before.span({one, one + 1});
                const Span is = after.span({other, other + 1});
                if (slice(before_, was) != slice(after_, is)) {
                    const qsizetype key = grain.key(slice(before_, was)).size();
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
        const QStringView text = hunk.before.size() > 0 ? before_ : after_;
        const Span span = hunk.before.size() > 0 ? hunk.before : hunk.after;
        qsizetype by = 0;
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
            if (!result.empty() && isNothing(slice(before_, {room.begin, hunk.before.begin}))) {
                result.back().extendOver(hunk);
            } else {
                result.push_back(hunk);
            }
        }
        return result;
    }

    // `budget` is how much more text may be compared word by word.
    void appendWords(std::vector<Hunk>& words, const Hunk& passage, qsizetype& budget) const {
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
        std::vector<qsizetype> starts;

        Span span(Span parts) const { return {starts[parts.begin], starts[parts.end]}; }
    };

    static Parts parts(QStringView text, Span range, const Grain& grain, QHash<QStringView, int>& symbolOf) {
        Parts found{.starts = {range.begin}};
        while (found.starts.back() < range.end && found.symbols.size() < mostParts) {
            const Span part{found.starts.back(), grain.endOfPart(text.first(range.end), found.starts.back())};
            int& symbol = symbolOf[grain.key(slice(text, part))];
            if (symbol == 0) {
                symbol = static_cast<int>(symbolOf.size());
            }
            found.symbols.push_back(symbol);
            found.starts.push_back(part.end);
        }
        return found;
    }

    QStringView before_;
    QStringView after_;
};

} // namespace

Hunk differingStretch(QStringView before, QStringView after) {
    const qsizetype lead = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::ranges::mismatch(before.rbegin(), before.rend() - lead, after.rbegin(), after.rend() - lead)
            .in1 -
        before.rbegin();
    return {{lead, before.size() - tail}, {lead, after.size() - tail}};
}

Hunk differingCharacters(QStringView before, QStringView after) {
    Hunk change = differingStretch(before, after);
    if (change.before.begin > 0 && before[change.before.begin - 1].isHighSurrogate()) {
        change.after.begin = --change.before.begin;
    }
    if (change.before.end < before.size() && before[change.before.end].isLowSurrogate()) {
        ++change.before.end;
        ++change.after.end;
    }
    return change;
}

std::vector<Hunk> diffLines(QStringView before, QStringView after) {
    const TextPair texts(before, after);
    const Hunk range = texts.trimmed({{0, before.size()}, {0, after.size()}}, isLineStart);
    return texts.settled(texts.diffParts(range, byLine), {0, before.size()}, isBlank);
}

std::vector<Hunk> diffWords(QStringView before, QStringView after, std::span<const Hunk> lines) {
    const TextPair texts(before, after);
    const auto isSpaces = [](QStringView text) { return isBlank(text) && !text.contains(u'\n'); };
    std::vector<Hunk> all;
    qsizetype budget = longestWordDiff;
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

std::vector<Hunk> diffText(QStringView before, QStringView after) {
    return diffWords(before, after, diffLines(before, after));
}

std::vector<TextEdit> editsBetween(QStringView before, QStringView after) {
    std::vector<TextEdit> edits;
    for (const Hunk& hunk : diffText(before, after)) {
        edits.push_back({hunk.before, slice(after, hunk.after).toString()});
    }
    std::ranges::reverse(edits);
    return edits;
}

} // namespace satchel
