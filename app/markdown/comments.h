#pragma once

#include "sync/diff/diff.h"

#include <QString>

namespace satchel {

// The Markdown without its %%comments%% and <!-- comments -->, for what others get to read. Code keeps them.
// A comment that starts a line and is never closed runs to the end; any other unclosed sign is only text.
QString withoutComments(const QString& source);
// With their signs, in order.
std::vector<Span> commentsIn(const QString& source);

} // namespace satchel
