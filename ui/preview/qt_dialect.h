#pragma once

#include <QString>

namespace satchel {

// With the number of a line of the Markdown after it, the name of an anchor at each block's start.
inline constexpr QLatin1StringView lineAnchor("line-");

// Qt's rich text is a subset of HTML 4. This rewrites what markdownToHtml gives, in which the note's own text
// is escaped, so that only tags can match.
QString inQtsDialect(QString html);

// Finding where to wrap a very long word takes Qt quadratic time.
QString withEndlessWordsBroken(QString markdown);

} // namespace satchel
