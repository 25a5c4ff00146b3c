#include "sync/merge/table_matching.h"

#include "sync/diff/lines.h"
#include "sync/diff/similarity.h"
#include "sync/diff/unicode.h"

#include <unordered_map>

namespace satchel::merging {
namespace {

// Rows or columns, each with a name and the text of all its cells.
struct Series {
    std::vector<TextView> names;
    std::vector<Text> cells;
};

Matching matchSeries(const Series& before, const Series& after) {
    // A name that two have on one side tells nothing.
    std::unordered_map<TextView, std::array<int, 2>> counts;
    for (size_t side = 0; const Series* series : {&before, &after}) {
        for (const TextView name : series->names) {
            ++counts[name][side];
        }
        ++side;
    }
    const auto comparablesOf = [&counts](const Series& series) {
        std::vector<Comparable> items;
        for (size_t at = 0; const TextView name : series.names) {
            const TextView cells = series.cells[at++];
            const Fingerprint whole = fingerprintOf(cells, fingerprintOf(name));
            const bool tells = !name.empty() && std::ranges::max(counts[name]) == 1;
            items.push_back({{whole, tells ? fingerprintOf(name) : whole, fingerprintOf(cells)}, cells});
        }
        return items;
    };
    return match(comparablesOf(before), comparablesOf(after));
}

Series columnsOf(const Table& table) {
    Series columns;
    for (Offset column = 0; column < table.columns(); ++column) {
        columns.names.push_back(table.heading.contentOf(column));
        Text& cells = columns.cells.emplace_back(u"|");
        for (const Row& row : table.body) {
            cells += concat(row.contentOf(column), u'|');
        }
    }
    return columns;
}

Series rowsOf(const Table& table, std::span<const Offset> columns, Offset naming) {
    Series rows;
    for (const Row& row : table.body) {
        rows.names.push_back(row.contentOf(naming));
        Text& cells = rows.cells.emplace_back();
        for (const Offset column : columns) {
            cells += concat(row.contentOf(column), u'|');
        }
    }
    return rows;
}

// Numbers that only count the rows change when rows move, so they name none.
bool countsRows(const Table& table, Offset column) {
    return std::ranges::all_of(table.body, [&, number = 0](const Row& row) mutable {
        return row.contentOf(column).startOf(u"0123456789") == textOfNumber(++number);
    });
}

} // namespace

Table::Table(TextView lines)
    : text(lines), heading(lines.upTo(endOfLine(lines, 0))),
      delimiter(lines.slice({heading.line.size(), endOfLine(lines, heading.line.size())})) {
    forEachLine(lines.from(heading.line.size() + delimiter.line.size()),
                [this](TextView line) { body.emplace_back(line); });
}

bool Table::hasLongRows() const {
    return delimiter.size() != columns() ||
           std::ranges::any_of(body, [this](const Row& row) { return row.size() > columns(); });
}

bool Table::isAligned() const {
    const auto isLikeHeading = [this](const Row& row) {
        return row.end.starts_with(u'|') &&
               std::ranges::equal(row.cells, heading.cells, {}, displayWidth, displayWidth);
    };
    return isLikeHeading(delimiter) && std::ranges::all_of(body, isLikeHeading);
}

Sequence matchColumns(const Table& base, const Table& side) {
    const Series before = columnsOf(base);
    const Series after = columnsOf(side);
    Sequence columns{matchSeries(before, after), {after.names.begin(), after.names.end()}};
    for (Offset column = 0; column < base.columns(); ++column) {
        // With another heading, and other cells or another place, it is another column.
        if (const Offset there = columns.fromBase.forward[column];
            there != nowhere && before.names[column] != after.names[there]) {
            const WordBag words(before.cells[column]);
            const std::vector<Offset>& places = columns.fromBase.forward;
            const bool keepsPlace =
                there == column || (column > 0 && there > 0 && places[column - 1] == there - 1) ||
                (column + 1 < base.columns() ? places[column + 1] == there + 1 : there + 1 == side.columns());
            if (!keepsPlace || 2 * words.sharedWith(WordBag(after.cells[there])) < words.size()) {
                columns.fromBase.unpair(column);
            }
        }
    }
    return columns;
}

Sequence matchRows(const Table& base, const Table& side, const Matching& columns) {
    std::vector<Offset> inBase;
    std::vector<Offset> inSide;
    for (Offset column = 0; column < base.columns(); ++column) {
        if (columns.forward[column] != nowhere) {
            inBase.push_back(column);
            inSide.push_back(columns.forward[column]);
        }
    }
    if (inBase.size() > 1 && countsRows(base, inBase.front())) {
        inBase.erase(inBase.begin());
        inSide.erase(inSide.begin());
    }
    const Series before = rowsOf(base, inBase, inBase.empty() ? 0 : inBase.front());
    const Series after = rowsOf(side, inSide, inSide.empty() ? 0 : inSide.front());
    Sequence rows{matchSeries(before, after), {}};
    for (Offset row = 0; row < std::ssize(base.body); ++row) {
        // With another name and mostly other cells, it is another row in the same place.
        if (const Offset there = rows.fromBase.forward[row];
            there != nowhere && before.names[row] != after.names[there]) {
            const auto kept = std::ranges::count_if(inBase, [&](Offset column) {
                const TextView was = base.body[row].contentOf(column);
                return side.body[there].contentOf(columns.forward[column]).contains(was);
            });
            if (2 * kept < std::ssize(inBase)) {
                rows.fromBase.unpair(row);
            }
        }
    }
    for (const Row& row : side.body) {
        Text& name = rows.names.emplace_back();
        for (Offset column = 0; column < side.columns(); ++column) {
            name += columns.backward[column] == nowhere ? Text() : concat(row.contentOf(column), u'\n');
        }
    }
    return rows;
}

} // namespace satchel::merging
