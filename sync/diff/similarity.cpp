#include "sync/diff/similarity.h"

#include "sync/diff/unicode.h"

namespace satchel {

WordBag::WordBag(TextView text) {
    const auto isInWord = [text](Offset at) {
        return text[at] < 0x80 ? isLetter(text[at]) || isDigit(text[at])
                               : !isSpace(text[at]) && classOf(text[at]) != CharacterClass::Punctuation;
    };
    for (Offset at = 0; at < text.size();) {
        const Offset begin = at++;
        if (isInWord(begin)) {
            while (at < text.size() && isInWord(at) && !isWrittenWithoutSpaces(text[at]) &&
                   !isWrittenWithoutSpaces(text[begin])) {
                ++at;
            }
            words_.push_back(fingerprintOf(text.slice({begin, at})));
        }
    }
    std::ranges::sort(words_);
}

Offset WordBag::sharedWith(const WordBag& other) const {
    Offset shared = 0;
    for (auto one = words_.begin(), two = other.words_.begin();
         one != words_.end() && two != other.words_.end();) {
        const auto order = *one <=> *two;
        shared += std::is_eq(order) ? 1 : 0;
        one += std::is_lteq(order) ? 1 : 0;
        two += std::is_gteq(order) ? 1 : 0;
    }
    return shared;
}

WordBag WordBag::without(const WordBag& other) const {
    WordBag rest;
    std::ranges::set_difference(words_, other.words_, std::back_inserter(rest.words_));
    return rest;
}

int WordBag::similarityTo(const WordBag& other) const {
    return words_.empty() ? 0
                          : static_cast<int>(std::int64_t{200} * sharedWith(other) / (size() + other.size()));
}

} // namespace satchel
