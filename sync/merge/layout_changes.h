#pragma once

#include "sync/merge/side_changes.h"

// Changes of where a paragraph's lines break and of how lines start, which say nothing about the words.
namespace satchel::merging {

// Tells them from the others. One that moves a line break is widened to all the space between its words.
void markLayout(TextView base, std::vector<Change>& changes);

// Whether the change stays within a paragraph, so that it does not matter to it where the lines break.
bool keepsParagraph(TextView base, const Change& change);

// Drops the line breaks that were moved within words which the other side has replaced.
void dropReplacedBreaks(TextView base, std::vector<Change>& own, std::span<const Change> others);

} // namespace satchel::merging
