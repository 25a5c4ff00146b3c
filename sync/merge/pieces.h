#pragma once

#include "sync/merge/order_merge.h"
#include "sync/merge/versions.h"

// Where sides have moved text, the three versions are cut into the same pieces, so that each can be merged by
// itself and put in its new place.
namespace satchel::merging {

// Lines of one version, in order.
using Lines = std::vector<Offset>;

struct Piece {
    // Lines that both sides keep together.
    Span base;
    Sides<Lines> sides;
};

class Pieces {
public:
    explicit Pieces(const Versions& texts);

    Offset size() const { return std::ssize(pieces_); }
    const Piece& operator[](Offset piece) const { return pieces_[piece]; }
    // The first piece has no lines of the base, and stays first.
    const Order& orderOf(Side side) const { return orders_[side]; }
    // Whether the side has taken it past more lines than it has, so that it cannot be the others that moved.
    bool isSurelyMovedBy(Side side, Offset piece) const;

    // Gives each of a side's lines to a piece. `order` is the merged one.
    void assignLines(Side side, const Order& order);
    // Whether, in that order, every piece stands under the heading or item that a side has meant for it.
    bool keepParents(const Order& order) const;

private:
    struct Homes;

    bool isMovedBy(Side side, Offset piece) const { return isMoved_[side][piece]; }
    Order linesIn(const Order& pieces) const;
    bool keepsParent(Side side, Offset piece) const;
    Offset homeOf(Side side, Span lines, Offset piece, const Homes& homes) const;

    const Versions& texts_;
    std::vector<Piece> pieces_;
    // For each line of the base.
    std::vector<Offset> pieceOf_;
    // Where each side has each line of the base.
    Sides<std::vector<Offset>> lineRanks_;
    Sides<Order> orders_;
    Sides<std::vector<bool>> isMoved_;
};

} // namespace satchel::merging
