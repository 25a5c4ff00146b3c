#pragma once

#include "app/editing/list_edits.h"

// Each acts at the caret's cell, leaves every other cell as it is written, and gives none outside a table.
namespace satchel {

enum class TableEdit {
    // The next row is added where there is none. From an empty last row, Below leaves the table.
    NextCell,
    PreviousCell,
    CellBelow,
    AddRowAbove,
    AddRowBelow,
    AddColumnBefore,
    AddColumnAfter,
    MoveRowUp,
    MoveRowDown,
    MoveColumnBack,
    MoveColumnForward,
    DeleteRow,
    DeleteColumn,
    SortAscending,
    SortDescending,
    AlignLeft,
    AlignCentre,
    AlignRight,
};

std::optional<Rewrite> editTable(const Draft& draft, TableEdit edit);

// Rows of texts, with their bars and line breaks written as a cell needs them.
using Cells = QList<QStringList>;

// From the caret's cell on. The table grows to hold them, unless it would become huge.
std::optional<Rewrite> fillTable(const Draft& draft, const Cells& cells);
// The first row is the head.
QString tableOf(const Cells& cells);
QString asCellText(QString text);

// The cell that holds all of the selection, with its padding.
std::optional<Span> cellAt(const Draft& draft);

} // namespace satchel
