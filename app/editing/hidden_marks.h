#pragma once

#include "app/editing/passage.h"

namespace satchel {

// Live preview never shows a table's bars or the fences of the properties, so no key or paste may break them
// unseen. This puts text in the place of a span without doing so, and gives none where a plain edit does no
// harm. The marks go when all of their block is selected, or when the caret is among them and they are shown.
std::optional<Rewrite> replaceAroundHiddenMarks(const Draft& draft, Span span, const QString& text);

} // namespace satchel
