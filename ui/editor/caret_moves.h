#pragma once

#include "app/editing/list_edits.h"
#include "ui/editor/scrolled_page.h"

// Where the caret goes from a position.
namespace satchel {

// In the source, whatever is shown of it.
qsizetype afterCharacter(QStringView text, qsizetype position, Direction direction);
qsizetype afterWord(QStringView text, qsizetype position, Direction direction);
// Backspace takes an accent off its letter, but an emoji whole.
qsizetype beforeLastKey(QStringView text, qsizetype position);
Span wordAt(QStringView text, qsizetype position);

// Moves a target on, past folds and past the bars of a table. None if that leaves the note at its start.
std::optional<qsizetype> nextStop(ScrolledPage& page, qsizetype target, Direction direction);
// To the row above or below, as near to `x` as can be. None where there is none.
std::optional<qsizetype> afterRow(ScrolledPage& page, qsizetype position, qreal x, Direction direction);
// The start or the end of its row of text. From the start of the text, that is the start of the line's
// markers.
qsizetype rowEdge(ScrolledPage& page, qsizetype position, Direction direction);

} // namespace satchel
