#pragma once

#include "sync/merge/order_merge.h"
#include "sync/merge/table_rows.h"

namespace satchel::merging {

struct Table {
    explicit Table(TextView lines);

    Offset columns() const { return heading.size(); }
    bool hasLongRows() const;
    // Whether every row has its pipes in the same places.
    bool isAligned() const;

    TextView text;
    Row heading;
    Row delimiter;
    std::vector<Row> body;
};

// Which of a side's columns and rows are which of the base's.
Sequence matchColumns(const Table& base, const Table& side);
Sequence matchRows(const Table& base, const Table& side, const Matching& columns);

} // namespace satchel::merging
