#pragma once

#include "sync/merge/versions.h"

namespace satchel::merging {

// Lines of a merged text that are wrong in a way that neither side's are.
struct Fault {
    Span lines;
    OverlapSubject subject;
};

// A merged text, and which of its lines are which of each side's.
struct MergedText {
    MergedText(const Versions& sides, Text merged);

    // Nowhere for a line that the side lacks.
    Offset counterpart(Side side, Offset line) const { return fromSides[side].backward[line]; }

    const Versions& texts;
    Outline text;
    Sides<Matching> fromSides;
};

std::vector<Fault> faultsOf(const MergedText& merged);

} // namespace satchel::merging
