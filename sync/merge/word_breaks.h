#pragma once

#include <QStringView>

// Where words end. QTextBoundaryFinder will not do: its answer depends on Qt's version and on the
// dictionaries that are installed, and every device has to merge alike. These rules need no dictionary, and
// where they are unsure they keep text together.
namespace satchel {

// False inside a grapheme, a word such as "well-known", or a number such as "1,000.50" or "三百五十". Where
// words have no spaces between them, true between any two graphemes that are not of one number or katakana
// word.
bool isWordBoundary(QStringView text, qsizetype at);

// A piece runs to the next white space and takes that in. Where words have no spaces, it is about one
// character.
qsizetype endOfPiece(QStringView text, qsizetype from);

// Whether changes on either side of this text are in different words.
bool separatesWords(QStringView text);

bool isWrittenWithoutSpaces(char32_t character);

} // namespace satchel
