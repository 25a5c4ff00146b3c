#include "sync/diff/word_breaks.h"

namespace satchel {
namespace {

constexpr char32_t zeroWidthSpace = 0x200b;

bool isOneOf(char32_t character, TextView set) {
    return character <= 0xffff && set.contains(static_cast<char16_t>(character));
}

bool isGap(char32_t character) {
    return isSpace(character) || character == zeroWidthSpace;
}

bool isInvisibleJoiner(char32_t character) {
    return classOf(character) == CharacterClass::Format && character != zeroWidthSpace;
}

bool isMark(char32_t character) {
    const CharacterClass found = classOf(character);
    return found == CharacterClass::Mark || found == CharacterClass::Virama;
}

bool extendsGrapheme(char32_t character) {
    const bool isSkinTone = character >= 0x1f3fb && character <= 0x1f3ff;
    return character >= 0x300 && (isMark(character) || isInvisibleJoiner(character) || isSkinTone ||
                                  isOneOf(character, u"\u0e33\u0eb3\uff9e\uff9f"));
}

bool isFlagLetter(char32_t character) {
    return character >= 0x1f1e6 && character <= 0x1f1ff;
}

bool isGraphemeBoundary(TextView text, Offset at) {
    const char32_t before = characterAt(text, at - 1);
    const char32_t after = characterAt(text, at);
    if (before == u'\n') {
        return true;
    }
    if (after == u'\n') {
        return before != u'\r';
    }
    // Thai and Lao write these vowels before their consonant.
    const bool awaitsNext = isInvisibleJoiner(before) || classOf(before) == CharacterClass::Virama ||
                            isOneOf(before, u"เแโใไເແໂໃໄ");
    return !isLowSurrogate(text[at]) && !extendsGrapheme(after) && (!awaitsNext || isGap(after)) &&
           !(isFlagLetter(before) && isFlagLetter(after));
}

bool isKatakana(char32_t character) {
    return writingSystemOf(character) == WritingSystem::Katakana || character == u'ー';
}

bool isInWord(char32_t character) {
    return isNumeral(character) || character == u'_' ||
           (isLetter(character) && (isKatakana(character) || !isWrittenWithoutSpaces(character)));
}

// The last character before `at` that is not an accent or the like.
char32_t baseBefore(TextView text, Offset at) {
    // Real text stacks few, and a long run must not be walked from each of its characters.
    constexpr Offset mostMarks = 32;
    const Offset limit = at - mostMarks;
    while (at > limit && extendsGrapheme(characterAt(text, at - 1))) {
        --at;
    }
    return characterAt(text, at - 1);
}

// Whether the character at `at` holds together what stands on either side of it.
bool joins(TextView text, Offset at) {
    const char32_t joiner = text[at];
    const char32_t before = baseBefore(text, at);
    const char32_t after = characterAt(text, at + 1);
    if (!isInWord(before) || !isInWord(after)) {
        return false;
    }
    return isOneOf(joiner, u"-\u2010\u2011.'’:/@·") ||
           (isNumeral(before) && isNumeral(after) && isOneOf(joiner, u",٫٬．：点點"));
}

bool isWidePunctuation(char32_t character) {
    return character >= 0x3000 && classOf(character) == CharacterClass::Punctuation;
}

} // namespace

bool isNumeral(char32_t character) {
    return isDigit(character) || classOf(character) == CharacterClass::Number ||
           (character > 0x3000 && isOneOf(character, u"零一二两兩三四五六七八九十百千万萬亿億兆"));
}

bool isWordBoundary(TextView text, Offset at) {
    if (at == 0 || at == text.size()) {
        return true;
    }
    return isGraphemeBoundary(text, at) &&
           !(isInWord(baseBefore(text, at)) && isInWord(characterAt(text, at))) && !joins(text, at) &&
           !joins(text, at - 1);
}

Offset endOfPiece(TextView text, Offset from) {
    const auto standsAlone = [](char32_t character) {
        return isWrittenWithoutSpaces(character) || isWidePunctuation(character);
    };
    Offset at = from + 1;
    for (; at < text.size(); ++at) {
        const char16_t before = text[at - 1];
        const char16_t after = text[at];
        if (before < 0x80 && after < 0x80) {
            // The rule below, cut short for the usual case.
            if (before <= u' ' && after > u' ') {
                break;
            }
        } else if (!isGap(after) &&
                   (isGap(before) || standsAlone(characterAt(text, at - 1)) ||
                    standsAlone(characterAt(text, at))) &&
                   isWordBoundary(text, at)) {
            break;
        }
    }
    return at;
}

bool endsWords(char32_t character) {
    return isGap(character) || isWidePunctuation(character) || isOneOf(character, u"|;()[]{}—");
}

} // namespace satchel
