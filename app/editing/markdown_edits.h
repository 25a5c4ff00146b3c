#pragma once

#include "sync/merge/text_diff.h"

#include <optional>

// What the editor's keys and commands do to Markdown. Each takes the whole lines that the selection touches.
namespace satchel {

// Lines, and what is selected in them.
struct Passage {
    QString text;
    Span selection;

    bool operator==(const Passage&) const = default;
};

// Enter in a list or a quote starts the next item, or ends an empty one. None elsewhere.
std::optional<Passage> continueList(const Passage& line);
// None with no selection outside a list, where Tab types a tab.
std::optional<Passage> indent(const Passage& lines);
Passage outdent(const Passage& lines);
// Makes tasks of lines that are none, and otherwise ticks or unticks them.
Passage toggleTask(const Passage& lines);
// The level that the lines have already makes them plain again.
Passage toggleHeading(const Passage& lines, int level);
// Puts a marker such as ** around the selection or the word at the caret, or takes it away. At the end
// of marked text, it steps out of that.
Passage toggleEmphasis(const Passage& lines, const QString& marker);
Passage makeLink(const Passage& lines);

} // namespace satchel
