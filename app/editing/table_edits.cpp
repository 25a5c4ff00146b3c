#include "app/editing/table_edits.h"

#include "app/markdown/cells.h"
#include "app/markdown/plain_lines.h"
#include "app/markdown/scanning.h"

#include <QCollator>
#include <QRegularExpression>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

constexpr QLatin1StringView emptyCell("  ");
constexpr QLatin1StringView plainDelimiter(" --- ");

// A table's source, cut at its bars. The second row is that of the dashes.
class Grid {
public:
    Grid(const Draft& draft, const markdown::Element& table)
        : draft_(draft), lines_{markdown::lineStart(draft.text, table.range.begin),
                                markdown::lineEnd(draft.text, table.range.end)},
          columns_(table.number) {
        const auto textOf = [&](Span span) { return slice(draft.text, span).toString(); };
        for (qsizetype start = lines_.begin; start <= lines_.end;) {
            const Span line{start, markdown::lineEnd(draft.text, start)};
            auto cells = markdown::cellsOf(draft.text, line, draft.tree.elementsIn(line));
            cells.resize(std::max<size_t>(cells.size(), 1), {line.end, line.end});
            Row& added = rows_.emplace_back(
                Row{textOf({start, cells.front().begin}), {}, textOf({cells.back().end, line.end})});
            std::ranges::transform(cells, std::back_inserter(added.cells), textOf);
            if (const qsizetype caret = draft.selection.begin; caret >= start && caret <= line.end) {
                row_ = rows_.size() - 1;
                column_ = std::min<qsizetype>(
                    std::ranges::count_if(cells, [caret](Span cell) { return cell.end < caret; }),
                    columns_ - 1);
            }
            start = line.end + 1;
        }
    }

    Rewrite apply(TableEdit edit) {
        using enum TableEdit;
        if (edit == CellBelow && row_ == rows_.size() - 1 && row_ >= firstBodyRow &&
            isBlank(rows_[row_].cells.join(QString()))) {
            rows_.removeLast();
            const QString text = written() + "\n\n"_L1;
            return Passage{text, {text.size(), text.size()}}.replacing(draft_, lines_);
        }
        if (edit == DeleteColumn && columns_ == 1) {
            return {{lines_, {}}, {lines_.begin, lines_.begin}};
        }
        if (edit == NextCell || edit == PreviousCell || edit == CellBelow) {
            // After the very last cell, the new row is filled in from its start.
            step(edit == CellBelow && row_ >= rows_.size() - 1 && column_ == columns_ - 1 ? NextCell : edit);
        } else if (edit == SortAscending || edit == SortDescending) {
            sort(edit == SortAscending);
        } else if (edit == AlignLeft || edit == AlignCentre || edit == AlignRight) {
            cell(1, column_) = edit == AlignLeft ? u" :-- "_s : edit == AlignCentre ? u" :-: "_s : u" --: "_s;
        } else if (edit == AddRowAbove || edit == AddRowBelow || edit == MoveRowUp || edit == MoveRowDown ||
                   edit == DeleteRow) {
            editRows(edit);
        } else {
            editColumns(edit);
        }
        return finish(edit == NextCell || edit == PreviousCell);
    }

    Rewrite fill(const Cells& cells) {
        const qsizetype firstColumn = column_;
        for (const QStringList& texts : cells) {
            if (&texts != &cells.front()) {
                step(TableEdit::CellBelow);
            }
            while (columns_ < firstColumn + texts.size()) {
                addColumn(columns_);
            }
            for (qsizetype index = 0; index < texts.size(); ++index) {
                column_ = firstColumn + index;
                cell(row_, column_) = u' ' + texts[index] + u' ';
            }
        }
        return finish(false);
    }

private:
    static constexpr qsizetype firstBodyRow = 2;

    struct Row {
        // Up to the first cell, and from the last.
        QString lead;
        QStringList cells;
        QString trail;
    };

    // An empty cell at either end needs its bar.
    QStringList& completed(qsizetype index) {
        Row& row = rows_[index];
        row.lead += row.lead.endsWith(u'|') ? ""_L1 : "|"_L1;
        row.trail.prepend(row.trail.startsWith(u'|') ? ""_L1 : "|"_L1);
        while (row.cells.size() < columns_) {
            row.cells += emptyCell;
        }
        return row.cells;
    }

    QString& cell(qsizetype row, qsizetype column) { return completed(row)[column]; }

    void addRow(qsizetype index) {
        rows_.insert(index, Row{rows_[1].lead});
        completed(index);
        row_ = index;
    }

    void addColumn(qsizetype index) {
        for (qsizetype row = 0; row < rows_.size(); ++row) {
            completed(row).insert(index, row == 1 ? plainDelimiter : emptyCell);
        }
        ++columns_;
        column_ = index;
    }

    void step(TableEdit edit) {
        column_ += edit == TableEdit::NextCell ? 1 : edit == TableEdit::PreviousCell ? -1 : 0;
        if (column_ < 0) {
            column_ = row_ == 0 ? 0 : columns_ - 1;
            row_ = row_ <= firstBodyRow ? 0 : row_ - 1;
        } else if (column_ == columns_ || edit == TableEdit::CellBelow) {
            column_ %= columns_;
            row_ = std::max(row_ + 1, firstBodyRow);
            if (row_ == rows_.size()) {
                addRow(row_);
            }
        }
    }

    void editRows(TableEdit edit) {
        if (edit == TableEdit::AddRowAbove || edit == TableEdit::AddRowBelow) {
            addRow(std::max(row_ + (edit == TableEdit::AddRowBelow ? 1 : 0), firstBodyRow));
        } else if (edit == TableEdit::DeleteRow && rows_.size() > firstBodyRow) {
            if (row_ < firstBodyRow) {
                // The first row becomes the head.
                const QStringList first = completed(firstBodyRow);
                completed(0) = first.first(columns_ - 1) << first.sliced(columns_ - 1).join("\\|"_L1);
            }
            rows_.removeAt(std::max(row_, firstBodyRow));
            row_ = std::min(row_, rows_.size() - 1);
        } else if (const qsizetype other = row_ + (edit == TableEdit::MoveRowUp ? -1 : 1);
                   edit != TableEdit::DeleteRow && std::min(row_, other) >= firstBodyRow &&
                   other < rows_.size()) {
            rows_.swapItemsAt(std::exchange(row_, other), other);
        }
    }

    void editColumns(TableEdit edit) {
        if (edit == TableEdit::AddColumnBefore || edit == TableEdit::AddColumnAfter) {
            addColumn(column_ + (edit == TableEdit::AddColumnAfter ? 1 : 0));
        } else if (edit == TableEdit::DeleteColumn) {
            for (qsizetype row = 0; row < rows_.size(); ++row) {
                completed(row).removeAt(column_);
            }
            --columns_;
            column_ = std::min(column_, columns_ - 1);
        } else if (const qsizetype other = column_ + (edit == TableEdit::MoveColumnBack ? -1 : 1);
                   other >= 0 && other < columns_) {
            for (qsizetype row = 0; row < rows_.size(); ++row) {
                completed(row).swapItemsAt(column_, other);
            }
            column_ = other;
        }
    }

    // Numbers come before words, and empty cells last in either order.
    void sort(bool ascends) {
        static const QRegularExpression unit(uR"([\p{Sc}%\s])"_s);
        struct Keyed {
            Row row;
            QString text;
            std::optional<double> number;
        };
        std::vector<Keyed> keyed;
        for (const Row& row : rows_.sliced(firstBodyRow)) {
            const QString written = row.cells.value(column_).trimmed();
            const QString text = plainLines(u"x "_s + written).join(u' ').mid(2);
            const QString bare = QString(text).remove(unit).replace(u'−', u'-');
            bool isNumber = false;
            double number = QLocale().toDouble(bare, &isNumber);
            number = isNumber ? number : bare.toDouble(&isNumber);
            keyed.push_back(
                {row, text, isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt});
        }
        QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        collator.setNumericMode(true);
        std::ranges::stable_sort(keyed, [&](const Keyed& first, const Keyed& second) {
            if (first.text.isEmpty() || second.text.isEmpty()) {
                return !first.text.isEmpty();
            }
            const auto [one, other] = ascends ? std::pair(&first, &second) : std::pair(&second, &first);
            return one->number && other->number   ? one->number < other->number
                   : one->number || other->number ? one->number.has_value()
                                                  : collator.compare(one->text, other->text) < 0;
        });
        std::ranges::transform(keyed, rows_.begin() + firstBodyRow, &Keyed::row);
    }

    QString written(qsizetype rows = -1) const {
        QStringList lines;
        for (const Row& row : rows_.mid(0, rows)) {
            lines += row.lead + row.cells.join(u'|') + row.trail;
        }
        return lines.join(u'\n');
    }

    Rewrite finish(bool selectsCell) {
        row_ = row_ == 1 ? 0 : row_;
        if (column_ >= rows_[row_].cells.size()) {
            completed(row_);
        }
        const Row& row = rows_[row_];
        const qsizetype start = (row_ > 0 ? written(row_).size() + 1 : 0) + row.lead.size() +
                                row.cells.first(column_).join(QString()).size() + column_;
        const QString text = written();
        const Span content = markdown::cellContent(text, {start, start + row.cells[column_].size()});
        return Passage{text, {selectsCell ? content.begin : content.end, content.end}}.replacing(draft_,
                                                                                                 lines_);
    }

    const Draft& draft_;
    Span lines_;
    QList<Row> rows_;
    qsizetype columns_;
    // The caret's.
    qsizetype row_ = 0;
    qsizetype column_ = 0;
};

} // namespace

std::optional<Rewrite> editTable(const Draft& draft, TableEdit edit) {
    const auto table = draft.enclosing(markdown::Kind::Table);
    return table ? std::optional(Grid(draft, *table).apply(edit)) : std::nullopt;
}

std::optional<Rewrite> fillTable(const Draft& draft, const Cells& cells) {
    constexpr qsizetype mostCells = 500'000;
    const auto table = draft.enclosing(markdown::Kind::Table);
    const bool fits = table && (slice(draft.text, table->range).count(u'\n') + cells.size()) *
                                       (table->number + cells.front().size()) <=
                                   mostCells;
    return fits ? std::optional(Grid(draft, *table).fill(cells)) : std::nullopt;
}

QString tableOf(const Cells& cells) {
    QStringList lines;
    for (const QStringList& row : cells) {
        lines += "| "_L1 + row.join(" | "_L1) + " |"_L1;
    }
    lines.insert(1, u'|' + QString(plainDelimiter + u'|').repeated(cells.front().size()));
    return lines.join(u'\n');
}

QString asCellText(QString text) {
    static const QRegularExpression bar(uR"((?<!\\)\|)"_s);
    return text.replace(bar, u"\\|"_s).replace(u'\n', "<br>"_L1);
}

std::optional<Span> cellAt(const Draft& draft) {
    const auto table = draft.enclosing(markdown::Kind::Table);
    const Span line = draft.selectedLines();
    if (!table || line.begin == markdown::nextLine(draft.text, table->range.begin) ||
        slice(draft.text, line).contains(u'\n')) {
        return std::nullopt;
    }
    for (const Span cell : markdown::cellsOf(draft.text, line, draft.tree.elementsIn(line))) {
        // A cell with no bar after it is in a row that is being typed by hand.
        if (cell.begin <= draft.selection.begin && draft.selection.end <= cell.end && cell.end < line.end) {
            return cell;
        }
    }
    return std::nullopt;
}

} // namespace satchel
