#pragma once

#include "sync/diff/text_view.h"

// What a character is, from a table of our own: a library's would change with its version of Unicode, and
// every device has to merge alike.
namespace satchel {

enum class CharacterClass : char { Other, Space, Letter, Digit, Number, Mark, Virama, Format, Punctuation };
// Only those that are written without spaces between words are told apart.
enum class WritingSystem { Spaced, Han, Hiragana, Katakana, SouthEastAsian };

CharacterClass classOf(char32_t character);
WritingSystem writingSystemOf(char32_t character);

inline bool isSpace(char32_t character) {
    return character < 0x80 ? character == u' ' || (character >= u'\t' && character <= u'\r')
                            : classOf(character) == CharacterClass::Space;
}

inline bool isLetter(char32_t character) {
    return classOf(character) == CharacterClass::Letter;
}

inline bool isDigit(char32_t character) {
    return classOf(character) == CharacterClass::Digit;
}

inline bool isWrittenWithoutSpaces(char32_t character) {
    return character >= 0xe00 && writingSystemOf(character) != WritingSystem::Spaced;
}

inline bool isHighSurrogate(char16_t unit) {
    return (unit & 0xfc00) == 0xd800;
}

inline bool isLowSurrogate(char16_t unit) {
    return (unit & 0xfc00) == 0xdc00;
}

// The character that this code unit is part of. A space stands in beyond either end.
char32_t characterAt(TextView text, Offset at);

// Of the Latin, Greek and Cyrillic alphabets' usual letters.
Text lowerCase(TextView text);

bool hasLetters(TextView text);
bool hasLettersOrNumbers(TextView text);
TextView trimmedStart(TextView text);
TextView trimmedEnd(TextView text);

inline TextView trimmed(TextView text) {
    return trimmedEnd(trimmedStart(text));
}

inline bool isBlank(TextView text) {
    return trimmedStart(text).empty();
}

} // namespace satchel
