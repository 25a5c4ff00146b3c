#pragma once

#include "app/editing/list_edits.h"

namespace satchel {

// Adds a property at the end of the front matter, which it makes if there is none, and selects its name.
Rewrite addProperty(const Draft& draft, const QString& name);

// Selects the next or the previous name or value. After the last comes the note's text. None elsewhere.
std::optional<Rewrite> stepThroughProperties(const Draft& draft, Direction direction);

} // namespace satchel
