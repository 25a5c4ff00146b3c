#pragma once

#include <QRegularExpression>

namespace satchel {

// Matches the pattern, and also each fenced block and span of code whole, so that nothing in them is matched.
// The pattern has to name its groups, and to start at a line break or one of [ ] ! < \ #.
QRegularExpression outsideCode(const QString& pattern);

// The fence of code that is open at some line. Its other values stand for a sign and a length.
enum class OpenFence : int { None = -1 };

// What is open after the line, by the rule of `outsideCode`.
OpenFence fenceAfter(OpenFence before, QStringView line);

enum class Brackets { WhereTheyLink, Always };

// Markdown that reads as this text within a line, with no more backslashes than it needs.
QString escapedForMarkdown(QString text, Brackets brackets);

} // namespace satchel
