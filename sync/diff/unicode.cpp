#include "sync/diff/unicode.h"

#include "sync/diff/character_table.h"

namespace satchel {
namespace {

constexpr CharacterClass lookUp(char32_t character) {
    const std::uint32_t run = *std::prev(std::ranges::upper_bound(characterRuns, character << 4U | 0xfU));
    return static_cast<CharacterClass>(run & 0xfU);
}

// Spares the alphabets the search.
constexpr auto firstClasses = [] {
    std::array<CharacterClass, 0x500> classes{};
    for (char32_t character = 0; character < classes.size(); ++character) {
        classes[character] = lookUp(character);
    }
    return classes;
}();

struct SystemRange {
    char32_t first;
    char32_t last;
    WritingSystem system;
};

constexpr std::array<SystemRange, 18> systemRanges{{{0xe00, 0x109f, WritingSystem::SouthEastAsian},
                                                    {0x1780, 0x17ff, WritingSystem::SouthEastAsian},
                                                    {0x19e0, 0x19ff, WritingSystem::SouthEastAsian},
                                                    {0x2e80, 0x2fdf, WritingSystem::Han},
                                                    {0x3005, 0x3005, WritingSystem::Han},
                                                    {0x3007, 0x3007, WritingSystem::Han},
                                                    {0x3021, 0x3029, WritingSystem::Han},
                                                    {0x3041, 0x3096, WritingSystem::Hiragana},
                                                    {0x309d, 0x309f, WritingSystem::Hiragana},
                                                    {0x30a1, 0x30fa, WritingSystem::Katakana},
                                                    {0x30fd, 0x30ff, WritingSystem::Katakana},
                                                    {0x31f0, 0x31ff, WritingSystem::Katakana},
                                                    {0x3400, 0x9fff, WritingSystem::Han},
                                                    {0xa9e0, 0xa9ff, WritingSystem::SouthEastAsian},
                                                    {0xaa60, 0xaa7f, WritingSystem::SouthEastAsian},
                                                    {0xf900, 0xfaff, WritingSystem::Han},
                                                    {0xff66, 0xff9d, WritingSystem::Katakana},
                                                    {0x20000, 0x3ffff, WritingSystem::Han}}};

template <class IsWanted>
bool hasCharacter(TextView text, const IsWanted& isWanted) {
    for (Offset at = 0; at < text.size(); ++at) {
        if (isWanted(classOf(characterAt(text, at)))) {
            return true;
        }
    }
    return false;
}

} // namespace

CharacterClass classOf(char32_t character) {
    return character < firstClasses.size() ? firstClasses[character] : lookUp(character);
}

WritingSystem writingSystemOf(char32_t character) {
    const auto* const range = std::ranges::lower_bound(
        systemRanges.data(), systemRanges.data() + systemRanges.size(), character, {}, &SystemRange::last);
    return character <= systemRanges.back().last && range->first <= character ? range->system
                                                                              : WritingSystem::Spaced;
}

char32_t characterAt(TextView text, Offset at) {
    if (at < 0 || at >= text.size()) {
        return u' ';
    }
    const Offset first = isLowSurrogate(text[at]) ? at - 1 : at;
    const bool isPair = first >= 0 && first + 1 < text.size() && isHighSurrogate(text[first]) &&
                        isLowSurrogate(text[first + 1]);
    return isPair ? 0x10000U + ((text[first] & 0x3ffU) << 10U) + (text[first + 1] & 0x3ffU) : text[at];
}

Text lowerCase(TextView text) {
    Text lower(text);
    for (char16_t& unit : lower) {
        const auto isIn = [unit](char16_t first, char16_t last) { return unit >= first && unit <= last; };
        if (isIn(u'A', u'Z') || (isIn(u'À', u'Þ') && unit != u'×') || isIn(u'Α', u'Ω') || isIn(u'А', u'Я')) {
            unit += u'a' - u'A';
        }
    }
    return lower;
}

bool hasLetters(TextView text) {
    return hasCharacter(text, [](CharacterClass found) { return found == CharacterClass::Letter; });
}

bool hasLettersOrNumbers(TextView text) {
    using enum CharacterClass;
    return hasCharacter(
        text, [](CharacterClass found) { return found == Letter || found == Digit || found == Number; });
}

TextView trimmedStart(TextView text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    return text;
}

TextView trimmedEnd(TextView text) {
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

} // namespace satchel
