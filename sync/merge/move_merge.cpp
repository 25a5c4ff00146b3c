#include "sync/merge/move_merge.h"

#include "sync/diff/similarity.h"
#include "sync/diff/text_diff.h"
#include "sync/merge/line_merge.h"
#include "sync/merge/pieces.h"

namespace satchel::merging {
namespace {

Text joined(const Outline& text, const Lines& lines) {
    Text all;
    for (const Offset line : lines) {
        all += all.empty() ? TextView() : text.gapAbove(line);
        all += text.textOf(line);
    }
    return all;
}

TextView withoutBlankEnds(TextView text) {
    return isBlank(text) ? TextView()
                         : text.slice({startOfLine(text, text.size() - trimmedStart(text).size()),
                                       endOfLine(text, trimmedEnd(text).size())});
}

class MoveMerge {
public:
    explicit MoveMerge(const Versions& texts) : texts_(texts), pieces_(texts) {}

    // None if words have crossed a line where the text would have to be cut.
    std::optional<TextMerge> run() && {
        auto order = mergeOrders(pieces_.orderOf(Side::Mine), pieces_.orderOf(Side::Theirs));
        order = order && pieces_.keepParents(*order) ? order : std::nullopt;
        for (const Side side : bothSides) {
            pieces_.assignLines(side, order.value_or(pieces_.orderOf(side)));
            ranks_[side] = ranksOf(pieces_.orderOf(side));
        }
        if (order &&
            std::ranges::any_of(bothSides, [&](Side side) { return cutsThroughWords(side, *order); })) {
            return std::nullopt;
        }
        for (Offset piece = 0; piece < pieces_.size(); ++piece) {
            merged_.push_back(mergePiece(piece));
            isGone_.push_back(merged_.back().passages.empty());
        }
        TextMerge merge = mergeOf(mergeGap(0, {0, 0}));
        merge.append(order ? written(*order, {0, pieces_.size()}) : withBothOrders());
        merge.append(
            mergeGap(texts_.base().size(), {texts_[Side::Mine].size(), texts_[Side::Theirs].size()}));
        return merge;
    }

private:
    TextView baseOf(Offset piece) const {
        return piece == 0 ? TextView() : texts_.base().textOf(pieces_[piece].base);
    }
    Text textOf(Side side, Offset piece) const { return joined(texts_[side], pieces_[piece].sides[side]); }

    TextView mergeGap(Offset base, Sides<Offset> sides) const {
        return mergeLayout(texts_.base().gapAbove(base), texts_[Side::Mine].gapAbove(sides.mine),
                           texts_[Side::Theirs].gapAbove(sides.theirs));
    }

    // The side has joined or re-wrapped lines that the other has parted.
    bool cutsThroughWords(Side side, const Order& merged) const {
        const std::vector<Offset> ranks = ranksOf(merged);
        const Order& own = pieces_.orderOf(side);
        for (size_t rank = 1; rank + 1 < own.size(); ++rank) {
            const std::array pair{own[rank], own[rank + 1]};
            const std::array is{textOf(side, pair[0]), textOf(side, pair[1])};
            if (ranks[pair[1]] == ranks[pair[0]] + 1 || is[0] == baseOf(pair[0]) ||
                is[1] == baseOf(pair[1])) {
                continue;
            }
            // Words cross only near the cut.
            constexpr Offset near = 2000;
            const auto endOf = [](TextView text) {
                return WordBag(text.from(std::max<Offset>(text.size() - near, 0)));
            };
            const std::array before{endOf(baseOf(pair[0])), WordBag(baseOf(pair[1]).upTo(near))};
            const std::array after{endOf(is[0]), WordBag(TextView(is[1]).upTo(near))};
            for (const size_t from : {0, 1}) {
                const WordBag lost = before[from].without(after[from]);
                if (2 * lost.sharedWith(after[1 - from].without(before[1 - from])) > lost.size()) {
                    return true;
                }
            }
        }
        return false;
    }

    TextMerge mergePiece(Offset piece) const {
        const Overlap sides{
            textOf(Side::Mine, piece), textOf(Side::Theirs, piece), {OverlapKind::MovedAndDeleted}};
        if (std::ranges::any_of(bothSides, [&](Side side) {
                return pieces_.isSurelyMovedBy(side, piece) && sides[opposite(side)].empty() &&
                       hasLettersOrNumbers(sides[side]);
            })) {
            return mergeOf(sides);
        }
        TextMerge merge = mergeLines(baseOf(piece), sides.mine, sides.theirs);
        return merge.hasOverlaps() ? std::move(merge) : mergeOf(withoutBlankEnds(merge.choosing(Side::Mine)));
    }

    // The blank lines between two pieces, as the side has them that put the two together.
    TextView gapBetween(Offset above, Offset below) const {
        const Outline& base = texts_.base();
        TextView widest = base.gapAbove(pieces_[below].base.begin);
        Sides<std::optional<TextView>> gaps;
        for (const Side side : bothSides) {
            const Lines& lines = pieces_[below].sides[side];
            if (!lines.empty() && lines.front() > 0 && ranks_[side][below] == ranks_[side][above] + 1) {
                gaps[side] = texts_[side].gapAbove(lines.front());
            }
        }
        if (gaps.mine && gaps.theirs) {
            widest = mergeLayout(widest, *gaps.mine, *gaps.theirs);
        } else if (gaps.mine || gaps.theirs) {
            widest = gaps.mine ? *gaps.mine : *gaps.theirs;
        } else if (widest.empty() && above > 0 && pieces_[above].base.end < base.size()) {
            widest = base.gapAbove(pieces_[above].base.end);
        }
        return widest.empty() && endsInNewParagraph(above, below) ? u"\n" : widest;
    }

    // Then the gap was not meant for what now stands above it.
    bool endsInNewParagraph(Offset above, Offset below) const {
        return std::ranges::any_of(bothSides, [&](Side side) {
            const Lines& lines = pieces_[above].sides[side];
            const Lines& next = pieces_[below].sides[side];
            const Outline& text = texts_[side];
            return !lines.empty() && texts_.matching(side).backward[lines.back()] == nowhere &&
                   (next.empty() || next.front() != lines.back() + 1) &&
                   text[text[lines.back()].block].kind != LineKind::Item &&
                   !(text[lines.back()].block > 0 ? text.gapAbove(text[lines.back()].block)
                                                  : text.gapAbove(lines.back() + 1))
                        .empty();
        });
    }

    // Those pieces of the order, each with the gap above it. Of the gaps around one that is gone, the wider
    // stays.
    // Given a side, its version stands for each overlap. Without one, the pieces are used up.
    TextMerge written(const Order& order, Span ranks, std::optional<Side> side = {}) {
        const auto isGone = [this](Offset piece) { return isGone_[piece]; };
        bool isFirst = std::all_of(order.begin(), order.begin() + ranks.begin, isGone);
        TextMerge merge;
        TextView gap;
        for (Offset rank = ranks.begin; rank < ranks.end; ++rank) {
            gap = rank == 0 ? gap : mergeLayout({}, gap, gapBetween(order[rank - 1], order[rank]));
            if (!isGone(order[rank])) {
                const TextView above = std::exchange(isFirst, false) ? TextView() : gap;
                TextMerge& piece = merged_[order[rank]];
                appendPiece(merge, above, side ? mergeOf(piece.choosing(*side)) : std::move(piece));
                gap = {};
            }
        }
        return merge;
    }

    static void appendPiece(TextMerge& merge, TextView gap, TextMerge piece) {
        if (piece.passages.empty()) {
            return;
        }
        auto* only = piece.passages.size() == 1 ? std::get_if<Overlap>(&piece.passages.front()) : nullptr;
        if (only == nullptr) {
            merge.append(gap);
            merge.append(std::move(piece));
            return;
        }
        // Choosing the side that deleted it takes its gap away too.
        Overlap overlap = std::move(*only);
        for (const Side side : bothSides) {
            overlap[side].insert(0, overlap[side].empty() ? TextView() : gap);
        }
        merge.append(std::move(overlap));
    }

    // Both versions of the overlap hold all the edits, so that the question is about the order alone.
    TextMerge withBothOrders() {
        const Order& mine = pieces_.orderOf(Side::Mine);
        const Order& theirs = pieces_.orderOf(Side::Theirs);
        const Span differing{std::ranges::mismatch(mine, theirs).in1 - mine.begin(),
                             mine.rend() - std::mismatch(mine.rbegin(), mine.rend(), theirs.rbegin()).first};
        // The gap below the last of them depends on which that is.
        const Offset end = std::min(differing.end + 1, pieces_.size());
        Overlap overlap{written(mine, differing, Side::Mine).choosing(Side::Mine),
                        written(theirs, differing, Side::Theirs).choosing(Side::Theirs),
                        {OverlapKind::Order}};
        TextMerge merge = written(mine, {0, differing.begin});
        if (end > differing.end && !isGone_[mine[differing.end]]) {
            for (const Side side : bothSides) {
                overlap[side] += gapBetween(pieces_.orderOf(side)[end - 2], mine[end - 1]);
            }
        }
        merge.append(std::move(overlap));
        merge.append(end > differing.end ? std::move(merged_[mine[end - 1]]) : TextMerge());
        merge.append(written(mine, {end, pieces_.size()}));
        return merge;
    }

    const Versions& texts_;
    Pieces pieces_;
    Sides<std::vector<Offset>> ranks_;
    std::vector<TextMerge> merged_;
    std::vector<bool> isGone_;
};

// In a long text that was written anew, the odd line is the same by chance, and cutting there would only cost
// memory.
bool hasMoves(const Versions& texts, Side side) {
    constexpr Offset longText = 1'000'000;
    const Outline& base = texts.base();
    const Matching& matching = texts.matching(side);
    if (matching.keepsOrder()) {
        return false;
    }
    Offset kept = 0;
    for (Offset line = 0; line < base.size(); ++line) {
        const Offset there = matching.forward[line];
        kept += there != nowhere && base.contentOf(line) == texts[side].contentOf(there)
                    ? base[line].span.size()
                    : 0;
    }
    return base.text().size() < longText || kept > base.text().size() / 10;
}

bool surelyMoves(const Versions& texts) {
    return std::ranges::any_of(bothSides, [&](Side side) {
        return std::ranges::count(surelyMoved(texts.base(), texts[side], texts.matching(side)), true) > 0;
    });
}

} // namespace

TextMerge mergeWithMoves(const Versions& texts) {
    const auto inPlace = [&texts] {
        return mergeLines(texts.base().text(), texts[Side::Mine].text(), texts[Side::Theirs].text());
    };
    if (!hasMoves(texts, Side::Mine) && !hasMoves(texts, Side::Theirs)) {
        return inPlace();
    }
    if (!surelyMoves(texts)) {
        if (TextMerge merge = inPlace(); !merge.hasOverlaps()) {
            return merge;
        }
    }
    auto merge = MoveMerge(texts).run();
    return merge ? *std::move(merge) : inPlace();
}

} // namespace satchel::merging
