#pragma once

#include "sync/diff/text_view.h"

// What can be told of a line of Markdown without those around it.
namespace satchel {

// Stands for an item's number while lists are merged. It is no character of Unicode.
inline constexpr char16_t hiddenNumber = 0xfdd0;

// The length of the bullet, or of the number with its dot, that the text starts with.
Offset bulletLength(TextView text);
// The line's indentation, bullet or number, and box. Empty if it is no list item.
TextView listMarker(TextView line);
Offset indentation(TextView line);
// The line's indentation and quote marks.
TextView marginOf(TextView line);

// 0 if it is no heading.
int headingLevel(TextView line);
bool isTableRow(TextView line);
// These take the line without its margin.
bool isRule(TextView text);
// The backticks or tildes, if they can open code.
TextView fenceOf(TextView text);
// Whether it would start something other than a paragraph.
bool startsMarkup(TextView text);

// Whether `line`, added below these lines, would stand under a heading, parent item or lead-in among them.
bool belongsUnder(TextView lines, TextView line);

} // namespace satchel
