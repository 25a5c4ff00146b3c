#pragma once

#include "sync/diff/matching.h"
#include "sync/merge/passages.h"

// Merges the order of things that may be reordered: blocks, rows, columns, properties.
namespace satchel::merging {

// The numbers from 0 up, each once.
using Order = std::vector<Offset>;

// Where each number stands in the order.
std::vector<Offset> ranksOf(const Order& order);
// The base's items as a side has them. One that it lacks follows the item before it.
Order orderOf(const Matching& matching);
// Two things change places if either side had them do so. None where the sides moved one thing differently.
std::optional<Order> mergeOrders(const Order& mine, const Order& theirs);

// An item's place in each version, or nowhere.
struct Aligned {
    Offset base = nowhere;
    Sides<Offset> sides{nowhere, nowhere};

    bool isDeletedBy(Side side) const { return base != nowhere && sides[side] == nowhere; }
    bool isDeleted() const { return isDeletedBy(Side::Mine) || isDeletedBy(Side::Theirs); }
};

struct Sequence {
    Matching fromBase;
    // One for each item. What both sides add under one name is one item.
    std::vector<Text> names;
};

struct Alignment {
    // Every item of any version, in the merged order.
    std::vector<Aligned> items;
    // Then they are in one side's order, and the same one on every device.
    bool ordersCollide = false;
};

Alignment align(const Sides<Sequence>& sides);

} // namespace satchel::merging
