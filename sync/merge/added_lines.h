#pragma once

#include "sync/diff/text_view.h"

#include <unordered_map>

// Whole lines that both sides have added. Every text here ends with a line break.
namespace satchel::merging {

using LineCounts = std::unordered_map<TextView, int>;

// Counts the lines that say something, unlike a blank one, a rule or a code fence.
void countLines(TextView text, LineCounts& counts);
bool holdsAny(TextView text, const LineCounts& lines);

// Whether a line stands more often in the merge than on either side.
bool repeatsALine(TextView merged, TextView mine, TextView theirs);

// Both additions, in an order that does not depend on which is mine. A list item that both have stands once.
Text joinAdditions(TextView mine, TextView theirs);
// The same for two whole texts, which a blank line sets apart unless they are items of one list.
Text joinTexts(TextView mine, TextView theirs);

// Each starts with a heading of its own, so a line that both have is not the same change.
bool areDifferentSections(TextView mine, TextView theirs);

// Whether the line was blank or a bare list marker, and `version` is that with something typed after it.
bool fillsEmptyLine(TextView line, TextView version);

} // namespace satchel::merging
