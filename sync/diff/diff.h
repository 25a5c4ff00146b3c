#pragma once

#include "sync/diff/text_view.h"

#include <span>
#include <vector>

namespace satchel {

// `before` in the old sequence became `after` in the new one.
struct Hunk {
    Span before;
    Span after;

    void extendOver(const Hunk& later) {
        before.end = later.before.end;
        after.end = later.after.end;
    }
    bool operator==(const Hunk&) const = default;
};

// The differences between two sequences of symbols, which are numbered from 0 up. Time and memory are
// bounded: a long stretch with nothing to align on counts as replaced whole.
std::vector<Hunk> diff(std::span<const int> before, std::span<const int> after);

// Which of the values form the longest run that ascends, as places in their order.
std::vector<Offset> longestAscending(std::span<const Offset> values);

// Where a position on one side of the hunks is on the other. Within a hunk, it is as far through that.
Offset counterpartOf(Offset position, std::span<const Hunk> hunks, Span Hunk::* from, Span Hunk::* to);

} // namespace satchel
