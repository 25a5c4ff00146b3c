#pragma once

#include "sync/diff/diff.h"

#include <array>

// Which item of one sequence is which of another, also where it has moved or changed.
namespace satchel {

struct Comparable {
    // Items with an equal key are the same item. The first key says the most about it, and is tried first.
    std::array<Fingerprint, 3> keys{};
    // An item that no key finds is known by these. Without any, its last key finds it only in its place.
    TextView words;
};

struct Matching {
    // For each item, its place in the other sequence, or nowhere.
    std::vector<Offset> forward;
    std::vector<Offset> backward;

    void pair(Offset before, Offset after) {
        forward[before] = after;
        backward[after] = before;
    }
    void unpair(Offset before) {
        backward[forward[before]] = nowhere;
        forward[before] = nowhere;
    }
    bool keepsOrder() const;
    // Whether no item has moved into or out of this stretch.
    bool staysWithin(Span before, Span after) const;
    // For each earlier item, whether it is among the fewest that have to move.
    std::vector<bool> moved() const;
};

// Time grows with the items. Past a budget, those that changed are known only by their place.
Matching match(std::span<const Comparable> before, std::span<const Comparable> after);

} // namespace satchel
