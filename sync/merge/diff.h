#pragma once

#include <QtGlobal>

#include <span>
#include <vector>

namespace satchel {

// The half-open range from begin to end.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - begin; }
    bool operator==(const Span&) const = default;
};

// `before` in the old sequence became `after` in the new one.
struct Hunk {
    Span before;
    Span after;

    bool operator==(const Hunk&) const = default;
};

// The differences between two sequences of symbols, in order. Time and memory are bounded: a long stretch
// with nothing to align on counts as replaced whole.
std::vector<Hunk> diff(std::span<const int> before, std::span<const int> after);

} // namespace satchel
