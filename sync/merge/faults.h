#pragma once

#include "sync/merge/versions.h"

namespace satchel::merging {

// Lines of a merged text that are wrong in a way that neither side's are.
struct Fault {
    Span lines;
    OverlapSubject subject;
};

// A merged text, and which of its lines are which of each side's.
class MergedText {
public:
    MergedText(const Versions& sides, Text merged) : texts(sides), text(std::move(merged)) {}

    const Matching& matchingFrom(Side side) const;
    // Nowhere for a line that the side lacks.
    Offset counterpart(Side side, Offset line) const { return matchingFrom(side).backward[line]; }

    const Versions& texts;
    const Outline text;

private:
    // Made when first asked for, which most merges never do.
    mutable Sides<std::optional<Matching>> matchings_;
};

std::vector<Fault> faultsOf(const MergedText& merged);

} // namespace satchel::merging
