#pragma once

#include "sync/diff/unicode.h"

// Where words end. A library's answer would depend on its version and on the dictionaries that are
// installed. Where these rules are unsure, they keep text together.
namespace satchel {

// False inside a grapheme, a word such as "well-known", or a number such as "1,000.50" or "三百五十". Where
// words have no spaces between them, true between any two graphemes that are not of one number or katakana
// word.
bool isWordBoundary(TextView text, Offset at);

// A piece runs to the next white space and takes that in. Where words have no spaces, it is about one
// character.
Offset endOfPiece(TextView text, Offset from);

bool isNumeral(char32_t character);
// Whether no word holds this character.
bool endsWords(char32_t character);

} // namespace satchel
