#pragma once

#include "sync/diff/diff.h"

#include <QString>

namespace satchel {

// How one text differs from another, as a person is shown it.
struct Difference {
    Difference(QStringView before, QStringView after);

    // What changed in its place, in order.
    std::vector<Hunk> lines;
    // Within those lines, and within the ones that moved.
    std::vector<Hunk> words;
    std::vector<Hunk> moves;
    // The lines in order again, with each move as a deletion and an insertion, so that all between them is
    // alike.
    std::vector<Hunk> alignment;
};

// Where these passages of a text, which are in order, stand in another that has them too.
std::vector<Span> findPassages(QStringView text, std::span<const Span> passages, QStringView other);

} // namespace satchel
