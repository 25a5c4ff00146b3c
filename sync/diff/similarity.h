#pragma once

#include "sync/diff/matching.h"

namespace satchel {

// The words of a text, in no order. Where words have no spaces, each character counts as one.
class WordBag {
public:
    WordBag() = default;
    explicit WordBag(TextView text);

    Offset size() const { return std::ssize(words_); }
    // Sorted.
    std::span<const Fingerprint> words() const { return words_; }
    Offset sharedWith(const WordBag& other) const;
    WordBag without(const WordBag& other) const;
    // In percent: Dice's coefficient.
    int similarityTo(const WordBag& other) const;

private:
    std::vector<Fingerprint> words_;
};

} // namespace satchel
