#pragma once

#include "app/editing/passage.h"

namespace satchel {

// Whether a list has numbers that do not count, such as years.
bool hasChosenNumbers(const QString& text);

// The numbered lists that an edit has touched count on from the number that they started with. One whose
// items all had one number stays so. Chosen numbers stay, and so do those of a list that starts within what
// was pasted.
Passage renumbered(const Passage& before, Passage after, Span pasted = {});

} // namespace satchel
