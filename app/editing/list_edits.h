#pragma once

#include "app/editing/passage.h"

// Each of these keeps a numbered list counting, and gives none where it does not apply.
namespace satchel {

// Enter in a list or a quote starts the next item, or ends an empty one.
std::optional<Rewrite> continueList(const Draft& draft);

// The selected items take what is nested in them along.
std::optional<Rewrite> indentItems(const Draft& draft);
std::optional<Rewrite> outdentItems(const Draft& draft);

enum class Direction { Backward, Forward };
// Exchanges the selected items with the one beside them.
std::optional<Rewrite> moveItems(const Draft& draft, Direction direction);

// Puts text in the place of the selection.
Rewrite replaceAndRenumber(const Draft& draft, const QString& text);

// The whole lines of a span, with all of each list at the top that it touches.
Span withWholeLists(const Draft& draft, Span span);

} // namespace satchel
