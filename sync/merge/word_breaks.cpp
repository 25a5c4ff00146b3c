#include "sync/merge/word_breaks.h"

#include <algorithm>

namespace satchel {
namespace {

constexpr char32_t zeroWidthSpace = 0x200b;
constexpr int viramaClass = 9;

bool isOneOf(char32_t character, QStringView set) {
    return !QChar::requiresSurrogates(character) && set.contains(QChar(character));
}

// A space stands in beyond either end.
char32_t characterAt(QStringView text, qsizetype at) {
    if (at < 0 || at >= text.size()) {
        return u' ';
    }
    const qsizetype first = text[at].isLowSurrogate() ? at - 1 : at;
    return first >= 0 && first + 1 < text.size() && text[first].isHighSurrogate() &&
                   text[first + 1].isLowSurrogate()
               ? QChar::surrogateToUcs4(text[first], text[first + 1])
               : char32_t{text[at].unicode()};
}

bool isSpace(char32_t character) {
    return QChar::isSpace(character) || character == zeroWidthSpace;
}

bool isInvisibleJoiner(char32_t character) {
    return QChar::category(character) == QChar::Other_Format && character != zeroWidthSpace;
}

bool extendsGrapheme(char32_t character) {
    const bool isSkinTone = character >= 0x1f3fb && character <= 0x1f3ff;
    return character >= 0x300 && (QChar::isMark(character) || isInvisibleJoiner(character) || isSkinTone ||
                                  isOneOf(character, u"\u0e33\u0eb3\uff9e\uff9f"));
}

bool isFlagLetter(char32_t character) {
    return character >= 0x1f1e6 && character <= 0x1f1ff;
}

bool isGraphemeBoundary(QStringView text, qsizetype at) {
    const char32_t before = characterAt(text, at - 1);
    const char32_t after = characterAt(text, at);
    if (before == u'\n') {
        return true;
    }
    if (after == u'\n') {
        return before != u'\r';
    }
    // Thai and Lao write these vowels before their consonant.
    const bool awaitsNext = isInvisibleJoiner(before) || QChar::combiningClass(before) == viramaClass ||
                            isOneOf(before, u"เแโใไເແໂໃໄ");
    return !text[at].isLowSurrogate() && !extendsGrapheme(after) && (!awaitsNext || isSpace(after)) &&
           !(isFlagLetter(before) && isFlagLetter(after));
}

bool isNumeral(char32_t character) {
    return QChar::isNumber(character) ||
           (character > 0x3000 && isOneOf(character, u"零一二两兩三四五六七八九十百千万萬亿億兆"));
}

bool isKatakana(char32_t character) {
    return QChar::script(character) == QChar::Script_Katakana || character == u'ー';
}

bool isInWord(char32_t character) {
    return isNumeral(character) || character == u'_' ||
           (QChar::isLetter(character) && (isKatakana(character) || !isWrittenWithoutSpaces(character)));
}

// The last character before `at` that is not an accent or the like.
char32_t baseBefore(QStringView text, qsizetype at) {
    // Real text stacks few, and a long run must not be walked from each of its characters.
    constexpr qsizetype mostMarks = 32;
    const qsizetype limit = at - mostMarks;
    while (at > limit && extendsGrapheme(characterAt(text, at - 1))) {
        --at;
    }
    return characterAt(text, at - 1);
}

// Whether the character at `at` holds together what stands on either side of it.
bool joins(QStringView text, qsizetype at) {
    const char32_t joiner = text[at].unicode();
    const char32_t before = baseBefore(text, at);
    const char32_t after = characterAt(text, at + 1);
    if (!isInWord(before) || !isInWord(after)) {
        return false;
    }
    return isOneOf(joiner, u"-\u2010\u2011.'’:/@·") ||
           (isNumeral(before) && isNumeral(after) && isOneOf(joiner, u",٫٬．：点點"));
}

bool isWidePunctuation(char32_t character) {
    return character >= 0x3000 && QChar::isPunct(character);
}

// How much of a word's length one character makes up, in sixths.
int lengthInWord(char32_t character) {
    // Particles and prepositions, which hardly ever stand in the middle of a word.
    if (isOneOf(character, u"的了是在和与與或把被从從到去给給也都很はがをにでとのもへ")) {
        return 6;
    }
    return QChar::script(character) == QChar::Script_Han ? 3 : 2;
}

} // namespace

bool isWrittenWithoutSpaces(char32_t character) {
    constexpr std::array scripts{QChar::Script_Han,     QChar::Script_Hiragana, QChar::Script_Katakana,
                                 QChar::Script_Thai,    QChar::Script_Lao,      QChar::Script_Khmer,
                                 QChar::Script_Myanmar, QChar::Script_Tibetan};
    return character >= 0xe00 && std::ranges::find(scripts, QChar::script(character)) != scripts.end();
}

bool isWordBoundary(QStringView text, qsizetype at) {
    if (at == 0 || at == text.size()) {
        return true;
    }
    return isGraphemeBoundary(text, at) &&
           !(isInWord(baseBefore(text, at)) && isInWord(characterAt(text, at))) && !joins(text, at) &&
           !joins(text, at - 1);
}

qsizetype endOfPiece(QStringView text, qsizetype from) {
    const auto standsAlone = [](char32_t character) {
        return isWrittenWithoutSpaces(character) || isWidePunctuation(character);
    };
    qsizetype at = from + 1;
    for (; at < text.size(); ++at) {
        const char16_t before = text[at - 1].unicode();
        const char16_t after = text[at].unicode();
        if (before < 0x80 && after < 0x80) {
            // The rule below, cut short for the usual case.
            if (before <= u' ' && after > u' ') {
                break;
            }
        } else if (!isSpace(after) &&
                   (isSpace(before) || standsAlone(characterAt(text, at - 1)) ||
                    standsAlone(characterAt(text, at))) &&
                   isWordBoundary(text, at)) {
            break;
        }
    }
    return at;
}

bool separatesWords(QStringView text) {
    int sixths = 0;
    for (qsizetype at = 0; at < text.size() && sixths < 6; ++at) {
        const char32_t character = characterAt(text, at);
        if (isSpace(character) || isWidePunctuation(character) || isOneOf(character, u"|;()[]{}—")) {
            return true;
        }
        if (isWrittenWithoutSpaces(character) && !extendsGrapheme(character) && !text[at].isLowSurrogate()) {
            sixths += lengthInWord(character);
        }
    }
    return sixths >= 6;
}

} // namespace satchel
