#pragma once

#include "app/editing/table_edits.h"

namespace satchel {

// Cells as spreadsheets copy them: tabs between them, and quotation marks around one of several lines. None
// for other text, such as code that is indented with tabs.
std::optional<Cells> copiedCells(const QString& text);

// An address that is pasted over words makes a link of them. None for anything else.
std::optional<Rewrite> pasteAsLink(const Draft& draft, const QString& pasted);

} // namespace satchel
