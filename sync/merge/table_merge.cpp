#include "sync/merge/table_merge.h"

#include "sync/diff/unicode.h"
#include "sync/merge/line_merge.h"
#include "sync/merge/table_matching.h"

#include <functional>

namespace satchel::merging {
namespace {

struct Cell {
    explicit Cell(TextView padded)
        : before(padded.upTo(isBlank(padded) ? padded.size() / 2 > 0
                                             : padded.size() - trimmedStart(padded).size())),
          content{Text(trimmed(padded)), Text(trimmed(padded))},
          after(padded.from(std::ssize(before) + std::ssize(content.mine))) {}

    Offset width() const { return std::ssize(before) + displayWidth(content.mine) + std::ssize(after); }

    Text before;
    // The sides are alike unless they overlap.
    Overlap content;
    Text after;
};

// The three versions of a row, each of which may be missing.
struct RowVersions {
    const Row* base = nullptr;
    Sides<const Row*> sides{};
    bool isDelimiter = false;
};

struct MergedRow {
    Text start;
    std::vector<Cell> cells;
    Text end;
    // It deleted the row, which the other side changed.
    std::optional<Side> deleter;
};

std::optional<TextView> cellOf(const Row* row, Offset column) {
    return row != nullptr && column != nowhere && column < row->size() ? std::optional(row->cells[column])
                                                                       : std::nullopt;
}

TextView contentOf(const Row* row, Offset column) {
    return trimmed(cellOf(row, column).value_or(TextView()));
}

// Of a delimiter, the dashes are only padding.
std::pair<bool, bool> colonsOf(TextView delimiter) {
    return {trimmed(delimiter).starts_with(u':'), trimmed(delimiter).ends_with(u':')};
}

Cell mergeCell(TextView base, TextView mine, TextView theirs, bool isDelimiter) {
    if (const auto whole = mergeValues(base, mine, theirs)) {
        return Cell(*whole);
    }
    if (const auto colons = mergeValues(colonsOf(base), colonsOf(mine), colonsOf(theirs));
        isDelimiter && colons) {
        return Cell(colonsOf(mine) == colonsOf(theirs) ? mergeLayout(base, mine, theirs)
                    : colonsOf(mine) == colons         ? mine
                                                       : theirs);
    }
    const Cell was(base);
    const Sides<Cell> is{Cell(mine), Cell(theirs)};
    Cell merged = is.mine;
    merged.before = mergeLayout(was.before, is.mine.before, is.theirs.before);
    merged.after = mergeLayout(was.after, is.mine.after, is.theirs.after);
    const auto words = mergeWithinLine(trimmed(base), trimmed(mine), trimmed(theirs));
    merged.content = words ? Overlap{*words, *words} : Overlap{Text(trimmed(mine)), Text(trimmed(theirs))};
    return merged;
}

void padTo(Cell& cell, Offset width, bool isDelimiter, bool isRightAligned) {
    const Offset more = width - cell.width();
    if (isDelimiter && cell.content.mine == cell.content.theirs) {
        Text& dashes = cell.content.mine;
        const size_t first = dashes.find(u'-');
        more > 0 ? dashes.insert(first, more, u'-')
                 : dashes.erase(first, std::min(-more, TextView(dashes).count(u'-') - 1));
        cell.content.theirs = dashes;
        return;
    }
    for (Text* padding :
         {isRightAligned ? &cell.before : &cell.after, isRightAligned ? &cell.after : &cell.before}) {
        const Offset least = padding->empty() ? 0 : 1;
        padding->resize(std::max<Offset>(std::ssize(*padding) + width - cell.width(), least), u' ');
    }
}

class TableMerge {
public:
    TableMerge(const Table& base, const Sides<const Table*>& sides) : base_(base), sides_(sides) {}

    TextMerge run() && {
        const Sides<Sequence> columns{matchColumns(base_, *sides_.mine), matchColumns(base_, *sides_.theirs)};
        const Alignment allColumns = align(columns);
        const Alignment allRows = align({matchRows(base_, *sides_.mine, columns.mine.fromBase),
                                         matchRows(base_, *sides_.theirs, columns.theirs.fromBase)});
        std::ranges::copy_if(allColumns.items, std::back_inserter(columns_),
                             std::not_fn(&Aligned::isDeleted));
        keepsColumns_ = std::ranges::all_of(allColumns.items, [](const Aligned& column) {
            return column.base == column.sides.mine && column.base == column.sides.theirs;
        });
        const std::vector<RowVersions> rows = versionsOf(allRows);
        const bool losesCells = std::ranges::any_of(allColumns.items, [&](const Aligned& column) {
            return column.isDeleted() &&
                   std::ranges::any_of(rows, [&](const RowVersions& row) { return isEdited(row, column); });
        });
        if (allRows.ordersCollide || allColumns.ordersCollide || losesCells || columns_.empty()) {
            return mergeOf(Overlap{Text(sides_.mine->text),
                                   Text(sides_.theirs->text),
                                   {allRows.ordersCollide ? OverlapKind::Order : OverlapKind::Columns}});
        }
        for (const RowVersions& row : rows) {
            addRow(row);
        }
        realign();
        return written();
    }

private:
    std::vector<RowVersions> versionsOf(const Alignment& body) const {
        std::vector<RowVersions> rows{
            {&base_.heading, {&sides_.mine->heading, &sides_.theirs->heading}},
            {&base_.delimiter, {&sides_.mine->delimiter, &sides_.theirs->delimiter}, true}};
        const auto rowOf = [](const Table& table, Offset row) {
            return row == nowhere ? nullptr : &table.body[row];
        };
        for (const auto& [base, sides] : body.items) {
            rows.push_back(
                {rowOf(base_, base), {rowOf(*sides_.mine, sides.mine), rowOf(*sides_.theirs, sides.theirs)}});
        }
        return rows;
    }

    // Whether a side has typed something in this cell.
    static bool isEdited(const RowVersions& row, const Aligned& column) {
        return !row.isDelimiter && std::ranges::any_of(bothSides, [&](Side side) {
            const TextView content = contentOf(row.sides[side], column.sides[side]);
            return !content.empty() && content != contentOf(row.base, column.base);
        });
    }

    void addRow(RowVersions row) {
        // A row that one side alone has changed stays as it was typed, even if it is only half typed.
        for (const Side side : bothSides) {
            if (keepsColumns_ && row.base != nullptr && row.sides[side] != nullptr &&
                row.sides[side]->line == row.base->line) {
                row.base = row.sides[side] = row.sides[opposite(side)];
            }
        }
        if (row.sides.mine == nullptr && row.sides.theirs == nullptr) {
            return;
        }
        MergedRow merged;
        for (const Side side : bothSides) {
            merged.deleter = row.base != nullptr && row.sides[side] == nullptr ? side : merged.deleter;
        }
        if (merged.deleter && std::ranges::none_of(columns_, std::bind_front(&isEdited, row))) {
            return;
        }
        const Row& mine = *(row.sides.mine != nullptr ? row.sides.mine : row.sides.theirs);
        const Row& theirs = *(row.sides.theirs != nullptr ? row.sides.theirs : row.sides.mine);
        const auto layoutOf = [&](TextView Row::* part) {
            // A new row follows a change to the table's indentation.
            const TextView base = (row.base != nullptr ? *row.base : base_.heading).*part;
            return mergeLayout(base, row.sides.mine != nullptr ? mine.*part : sides_.mine->heading.*part,
                               row.sides.theirs != nullptr ? theirs.*part : sides_.theirs->heading.*part);
        };
        merged.start = layoutOf(&Row::start);
        merged.end = layoutOf(&Row::end);
        // A row that was short stays so while the columns do.
        const Offset count = keepsColumns_ ? std::max(mine.size(), theirs.size()) : std::ssize(columns_);
        for (const Aligned& column : std::span(columns_).first(count)) {
            merged.cells.push_back(cellAt(row, column));
        }
        // Without its outer pipe, an empty cell would not count.
        if (merged.cells.front().content.both().empty() && !merged.start.ends_with(u'|')) {
            merged.start += u'|';
        }
        if (merged.cells.back().content.both().empty() && !merged.end.starts_with(u'|')) {
            merged.end.insert(0, u"|");
        }
        rows_.push_back(std::move(merged));
    }

    Cell cellAt(const RowVersions& row, const Aligned& column) const {
        const auto mine = cellOf(row.sides.mine, column.sides.mine);
        const auto theirs = cellOf(row.sides.theirs, column.sides.theirs);
        const auto base = cellOf(row.base, column.base);
        const bool isOnBoth = row.sides.mine != nullptr && row.sides.theirs != nullptr && base;
        if (isOnBoth || (mine && theirs)) {
            return mergeCell(base.value_or(u""), mine.value_or(u""), theirs.value_or(u""), row.isDelimiter);
        }
        const bool isPadded = base_.heading.cells.back().starts_with(u' ');
        return Cell(mine.value_or(theirs.value_or(isPadded ? u"  " : u" ")));
    }

    // The width that the sides have given a column, where it is the same in every row.
    Offset widthOf(const Aligned& column, const Sides<bool>& isAligned) const {
        const auto width = [](const Table& table, Offset at, bool counts) {
            return counts && at != nowhere ? displayWidth(table.heading.cells[at]) : 0;
        };
        const Offset mine = width(*sides_.mine, column.sides.mine, isAligned.mine);
        const Offset theirs = width(*sides_.theirs, column.sides.theirs, isAligned.theirs);
        return mergeValues(width(base_, column.base, mine > 0 && theirs > 0), mine, theirs)
            .value_or(std::max(mine, theirs));
    }

    // Lines the pipes up where both sides have them so, or where one has taken the trouble.
    void realign() {
        const Sides<bool> isAligned{sides_.mine->isAligned(), sides_.theirs->isAligned()};
        const auto wasRealigned = [&](Side side) {
            return isAligned[side] &&
                   !(base_.isAligned() && std::ranges::equal(base_.heading.cells, sides_[side]->heading.cells,
                                                             {}, displayWidth, displayWidth));
        };
        if (!(isAligned.mine && isAligned.theirs) && std::ranges::none_of(bothSides, wasRealigned)) {
            return;
        }
        for (size_t column = 0; column < columns_.size(); ++column) {
            Offset width = widthOf(columns_[column], isAligned);
            for (size_t row = 0; row < rows_.size(); ++row) {
                if (row != 1 && column < rows_[row].cells.size()) {
                    const Cell& cell = rows_[row].cells[column];
                    const Offset padding = (cell.before.empty() ? 0 : 1) + (cell.after.empty() ? 0 : 1);
                    width = std::max({width, displayWidth(cell.content.mine) + padding,
                                      displayWidth(cell.content.theirs) + padding});
                }
            }
            const bool isRightAligned =
                colonsOf(rows_[1].cells[column].content.both()) == std::pair(false, true);
            for (size_t row = 0; row < rows_.size(); ++row) {
                // Each side's text in an overlap would need other padding.
                if (auto& cells = rows_[row].cells;
                    column < cells.size() && cells[column].content.mine == cells[column].content.theirs) {
                    padTo(cells[column], width, row == 1, isRightAligned);
                }
            }
        }
    }

    TextMerge written() const {
        TextMerge table;
        for (size_t index = 0; const MergedRow& row : rows_) {
            const auto named = std::ranges::find_if(row.cells, [](const Cell& cell) {
                return cell.content.mine == cell.content.theirs && !cell.content.mine.empty();
            });
            const Text name = index++ < 2 || named == row.cells.end() ? Text() : named->content.mine;
            TextMerge line = mergeOf(row.start);
            for (size_t column = 0; const auto& [before, content, after] : row.cells) {
                line.append(column == 0 ? before : u'|' + before);
                const Overlap& heading = rows_.front().cells[column++].content;
                line.append(Overlap{content.mine, content.theirs, {OverlapKind::Cell, name, heading.mine}});
                line.append(after);
            }
            line.append(row.end);
            if (row.deleter) {
                Overlap overlap{.subject = {OverlapKind::Row, name}};
                overlap[opposite(*row.deleter)] = line.choosing(Side::Mine);
                line = mergeOf(std::move(overlap));
            }
            table.append(line);
        }
        return table;
    }

    const Table& base_;
    Sides<const Table*> sides_;
    // Those that stay.
    std::vector<Aligned> columns_;
    bool keepsColumns_ = true;
    std::vector<MergedRow> rows_;
};

} // namespace

std::optional<TextMerge> mergeTable(TextView base, TextView mine, TextView theirs) {
    // Short rows are filled, so the work grows with all the cells that a table could have.
    constexpr Offset mostCells = 1'000'000;
    const std::array tables{Table(base), Table(mine), Table(theirs)};
    const auto& [original, myTable, theirTable] = tables;
    const Offset rows = std::ssize(original.body) + std::ssize(myTable.body) + std::ssize(theirTable.body);
    if (std::ranges::any_of(tables, [rows](const Table& table) {
            return table.hasLongRows() || rows > mostCells / table.columns();
        })) {
        return std::nullopt;
    }
    return TableMerge(original, {&myTable, &theirTable}).run();
}

} // namespace satchel::merging
