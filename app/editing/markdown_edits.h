#pragma once

#include "app/editing/passage.h"

// The commands that write markers around words, or at the start of lines. Each takes the selected lines.
namespace satchel {

enum class ListKind { Bulleted, Numbered };

Passage indentLines(const Passage& lines);
Passage outdentLines(const Passage& lines);
// Makes tasks of lines that are none, and otherwise ticks or unticks them.
Passage toggleTask(const Passage& lines);
// Each of these makes lines plain again that are of its kind already.
Passage toggleHeading(const Passage& lines, int level);
Passage toggleList(const Passage& lines, ListKind kind);
Passage toggleQuote(const Passage& lines);
// Puts a marker such as ** around the selection or the word at the caret, or takes it away. At the end
// of marked text, it steps out of that.
Passage toggleEmphasis(const Passage& lines, const QString& marker);
Passage makeLink(const Passage& lines);

} // namespace satchel
