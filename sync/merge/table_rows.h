#pragma once

#include "sync/diff/text_view.h"

#include <vector>

namespace satchel::merging {

// A line of a table, cut at its pipes.
struct Row {
    explicit Row(TextView text);

    // Without its padding. Empty where the row is short.
    TextView contentOf(Offset cell) const;
    Offset size() const { return std::ssize(cells); }

    TextView line;
    // What stands before the first cell and after the last, with the outer pipes and the line break.
    TextView start;
    TextView end;
    // With their padding.
    std::vector<TextView> cells;
};

// Whether the second line is one of dashes, with a cell for each of the first's.
bool startsTable(TextView heading, TextView delimiter);

// In a font of one width, where the characters of East Asia and emoji take two places.
Offset displayWidth(TextView text);

} // namespace satchel::merging
