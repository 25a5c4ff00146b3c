#pragma once

#include "sync/merge/line_matching.h"
#include "sync/merge/passages.h"

#include <memory>

namespace satchel::merging {

struct Replacement {
    Span replaced;
    Text text;
};

// The replacements must not overlap.
Text withReplacements(TextView text, std::vector<Replacement> replacements);

// The three texts of a merge, and which of the base's lines is which of a side's. A copy costs little.
class Versions {
public:
    Versions(Text base, Text mine, Text theirs);

    const Outline& base() const { return *base_; }
    const Outline& operator[](Side side) const { return *sides_[side]; }
    const Matching& matching(Side side) const;
    // Where a side's line is in the base, and on the other side. Nowhere stays nowhere.
    Offset inBase(Side side, Offset line) const;
    Offset inOther(Side side, Offset line) const;
    bool contain(char16_t character) const;

    void changeBase(std::vector<Replacement> replacements);
    void change(Side side, std::vector<Replacement> replacements);

private:
    std::shared_ptr<const Outline> base_;
    Sides<std::shared_ptr<const Outline>> sides_;
    // Made when first asked for.
    mutable Sides<std::shared_ptr<const Matching>> matchings_;
};

} // namespace satchel::merging
