#pragma once

#include "app/editing/list_edits.h"

// The keys and commands that act on whole blocks. Each gives none where it does not apply.
namespace satchel {

// Enter after the opening of code or of display maths adds its closing line.
std::optional<Rewrite> closeFence(const Draft& draft);
// Enter in code keeps the line's indentation.
std::optional<Rewrite> continueCode(const Draft& draft);
// Puts fences around the selected lines, or takes them from the block at the caret.
Rewrite toggleCodeBlock(const Draft& draft);

// Exchanges a list's item, a table's row, a line of code or else the block at the caret with its neighbour.
std::optional<Rewrite> moveBlock(const Draft& draft, Direction direction);

// The id of the block at the caret, and the edit that gives it this one if it has none.
std::optional<std::pair<QString, TextEdit>> blockIdAt(const Draft& draft, const QString& fresh);

// What folding a line would hide: the rest of its heading's section, or of its item.
std::optional<Span> foldableAt(QStringView text, const markdown::Document& tree, qsizetype position);

} // namespace satchel
