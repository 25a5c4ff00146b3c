#pragma once

#include <QString>

namespace satchel {

enum class Brackets { WhereTheyLink, Always };

// Markdown that reads as this text within a line, with no more backslashes than it needs.
QString escapedForMarkdown(QString text, Brackets brackets);

} // namespace satchel
