#pragma once

#include "sync/diff/diff.h"
#include "sync/diff/lines.h"
#include "sync/diff/unicode.h"

namespace satchel {

// All spans here count UTF-16 code units, and never cut a word or a grapheme. An insertion or a deletion that
// could stand in several places is put where it is of whole lines, and otherwise as late as it can be.

// Changes with only blank lines between them count as one, since one blank line matches any other.
std::vector<Hunk> diffLines(TextView before, TextView after);
// The words that differ within some of the hunks of diffLines(). A very long passage counts as replaced
// whole.
std::vector<Hunk> diffWords(TextView before, TextView after, std::span<const Hunk> lines);
// By line, then by word within the lines that changed.
std::vector<Hunk> diffText(TextView before, TextView after);

// The one stretch outside which the texts are alike. It may cut a word.
Hunk differingStretch(TextView before, TextView after);
// The same, of whole lines.
Hunk differingLines(TextView before, TextView after);
// The same, but never with half of a surrogate pair.
Hunk differingCharacters(TextView before, TextView after);

} // namespace satchel
