#include "sync/merge/pieces.h"

#include "sync/merge/markdown_lines.h"

#include <cstdlib>
#include <numeric>

namespace satchel::merging {
namespace {

// Of the unmatched lines above a matched one, the first that belongs with it: as a part of its block, or as
// its heading or parent item.
Offset firstLineWith(const Outline& text, Span unmatched) {
    Offset first = unmatched.end;
    for (Offset line = unmatched.end; line < text.size() && line >= unmatched.begin;
         line = text[line].parent) {
        first = text[line].block >= unmatched.begin ? text[line].block : first;
    }
    return first;
}

// Calls `take(lines)` for each run of lines without a match, which may be empty, and the line after which has
// one.
void forEachUnmatchedRun(std::span<const Offset> places, const auto& take) {
    for (Span run; run.begin <= std::ssize(places); run.begin = ++run.end) {
        while (run.end < std::ssize(places) && places[run.end] == nowhere) {
            ++run.end;
        }
        take(run);
    }
}

// The base's lines as a side has them.
Order lineOrderOf(const Outline& base, const Matching& matching) {
    std::vector<Span> around(matching.forward.size());
    forEachUnmatchedRun(matching.forward, [&](Span run) {
        const Offset cut = run.begin == 0 ? 0 : firstLineWith(base, run);
        if (run.begin > 0) {
            around[run.begin - 1].end = cut;
        }
        if (run.end < base.size()) {
            around[run.end].begin = cut;
        }
    });
    Order order;
    for (const Offset line : matching.backward) {
        for (Span lines = line == nowhere ? Span() : around[line]; lines.begin < lines.end; ++lines.begin) {
            order.push_back(lines.begin);
        }
    }
    // With no line left, it has no order of its own.
    if (order.empty()) {
        order.resize(around.size());
        std::iota(order.begin(), order.end(), 0);
    }
    return order;
}

// For each line of the base, the heading or item that it would stand under in this order.
std::vector<Offset> parentsIn(const Outline& base, const Order& order) {
    const auto depthOf = [&base](Offset line) {
        constexpr int belowHeadings = 7;
        const int level = base[line].kind == LineKind::Heading ? headingLevel(base.textOf(line)) : 0;
        return level > 0 ? level : belowHeadings + indentation(base.textOf(base[line].block));
    };
    std::vector<Offset> parents(order.size());
    std::vector<Offset> open;
    for (const Offset line : order) {
        while (!open.empty() && depthOf(open.back()) >= depthOf(line)) {
            open.pop_back();
        }
        parents[line] = open.empty() ? nowhere : open.back();
        if (base[line].kind == LineKind::Item || base[line].kind == LineKind::Heading) {
            open.push_back(line);
        }
    }
    return parents;
}

} // namespace

struct Pieces::Homes {
    // For each piece, the nearest one up to it in the side's order that the other side has left in its place.
    std::vector<Offset> staying;
    const Order& merged;
    std::vector<Offset> mergedRanks;
    std::vector<Offset> ownRanks;
};

Pieces::Pieces(const Versions& texts) : texts_(texts), pieces_(1) {
    const Outline& base = texts.base();
    const Sides<Order> lines{lineOrderOf(base, texts.matching(Side::Mine)),
                             lineOrderOf(base, texts.matching(Side::Theirs))};
    lineRanks_ = {ranksOf(lines.mine), ranksOf(lines.theirs)};
    for (Offset line = 0; line < base.size(); ++line) {
        if (line == 0 || std::ranges::any_of(bothSides, [&](Side side) {
                return lineRanks_[side][line] != lineRanks_[side][line - 1] + 1;
            })) {
            pieces_.push_back({{line, line}});
        }
        ++pieces_.back().base.end;
        pieceOf_.push_back(size() - 1);
    }
    for (const Side side : bothSides) {
        const std::vector<bool> moved = texts.matching(side).moved();
        orders_[side] = {0};
        isMoved_[side].resize(pieces_.size());
        for (const Offset line : lines[side]) {
            if (orders_[side].back() != pieceOf_[line]) {
                orders_[side].push_back(pieceOf_[line]);
            }
            isMoved_[side][pieceOf_[line]] = isMoved_[side][pieceOf_[line]] || moved[line];
        }
    }
}

bool Pieces::isSurelyMovedBy(Side side, Offset piece) const {
    const Span lines = pieces_[piece].base;
    return isMovedBy(side, piece) && std::abs(lineRanks_[side][lines.begin] - lines.begin) > lines.size();
}

bool Pieces::keepsParent(Side side, Offset piece) const {
    const Matching& matching = texts_.matching(side);
    const Offset line = pieces_[piece].base.begin;
    if (piece == 0 || matching.forward[line] == nowhere) {
        return true;
    }
    const Offset was = texts_.base()[line].parent;
    const Offset is = texts_[side][matching.forward[line]].parent;
    return was == texts_.inBase(side, is);
}

// New lines that are no part of the piece above them stay in their place when that moves away.
Offset Pieces::homeOf(Side side, Span lines, Offset piece, const Homes& homes) const {
    const Outline& text = texts_[side];
    const Line& first = text[lines.begin];
    const Offset parent = texts_.inBase(side, first.parent);
    const Offset parentPiece = parent == nowhere ? 0 : pieceOf_[parent];
    Offset home = homes.ownRanks[homes.staying[piece]] > homes.ownRanks[parentPiece] ? homes.staying[piece]
                                                                                     : parentPiece;
    const bool standsLast = lines.end == text.size() || text[lines.end].parent != first.parent ||
                            text[lines.end].kind != first.kind;
    // What was added last stays last when its siblings are reordered.
    for (Offset rank = homes.mergedRanks[home] + 1; standsLast && rank < size(); ++rank) {
        const Offset next = homes.merged[rank];
        const Line& head = texts_.base()[pieces_[next].base.begin];
        if (homes.ownRanks[next] > homes.ownRanks[piece] || head.parent != parent ||
            !keepsParent(opposite(side), next) ||
            (head.kind == LineKind::Heading) != (first.kind == LineKind::Heading)) {
            break;
        }
        home = next;
    }
    return home;
}

void Pieces::assignLines(Side side, const Order& order) {
    Homes homes{std::vector<Offset>(pieces_.size()), order, ranksOf(order), ranksOf(orders_[side])};
    const bool isOwnOrder = order == orders_[side];
    for (Offset latest = 0; const Offset piece : orders_[side]) {
        const bool hasLeft = (isMovedBy(opposite(side), piece) && !isMovedBy(side, piece)) ||
                             (!keepsParent(opposite(side), piece) && keepsParent(side, piece));
        homes.staying[piece] = latest = hasLeft ? latest : piece;
    }
    const Outline& text = texts_[side];
    const std::vector<Offset>& inBase = texts_.matching(side).backward;
    const auto give = [&](Span lines, Offset piece) {
        for (; lines.begin < lines.end; ++lines.begin) {
            pieces_[piece].sides[side].push_back(lines.begin);
        }
    };
    forEachUnmatchedRun(inBase, [&](Span run) {
        const Offset above = run.begin == 0 ? 0 : pieceOf_[inBase[run.begin - 1]];
        const Offset below = run.end == text.size() ? nowhere : pieceOf_[inBase[run.end]];
        const Offset cut = firstLineWith(text, run);
        // Lines that continue the block above, or stand under a line of its piece, go wherever that goes.
        Offset loose = run.begin;
        const auto isAttached = [&](const Line& line) {
            return line.block < loose || line.parent >= run.begin ||
                   (line.parent != nowhere &&
                    (inBase[line.parent] == nowhere || pieceOf_[inBase[line.parent]] == above));
        };
        // So do lines in the place of some that the piece has lost.
        const bool replacesLines = run.begin > 0 && inBase[run.begin - 1] + 1 < pieces_[above].base.end &&
                                   texts_.matching(side).forward[inBase[run.begin - 1] + 1] == nowhere;
        while (loose < cut && (above == below || isOwnOrder || replacesLines || isAttached(text[loose]))) {
            ++loose;
        }
        give({run.begin, loose}, above);
        if (loose < cut) {
            give({loose, cut}, homeOf(side, {loose, cut}, above, homes));
        }
        if (below != nowhere) {
            give({cut, run.end + 1}, below);
        }
    });
}

Order Pieces::linesIn(const Order& pieces) const {
    Order lines;
    for (const Offset piece : pieces) {
        for (Offset line = pieces_[piece].base.begin; line < pieces_[piece].base.end; ++line) {
            lines.push_back(line);
        }
    }
    return lines;
}

bool Pieces::keepParents(const Order& order) const {
    if (order == orders_.mine || order == orders_.theirs) {
        return true;
    }
    const auto parents = [this](const Order& pieces) { return parentsIn(texts_.base(), linesIn(pieces)); };
    Order original(pieces_.size());
    std::iota(original.begin(), original.end(), 0);
    const auto base = parents(original);
    const auto mine = parents(orders_.mine);
    const auto theirs = parents(orders_.theirs);
    const auto merged = parents(order);
    for (size_t line = 0; line < merged.size(); ++line) {
        if (mergeValues(base[line], mine[line], theirs[line]) != merged[line]) {
            return false;
        }
    }
    return true;
}

} // namespace satchel::merging
