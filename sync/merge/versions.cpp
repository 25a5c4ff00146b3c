#include "sync/merge/versions.h"

namespace satchel::merging {

Text withReplacements(TextView text, std::vector<Replacement> replacements) {
    std::ranges::stable_sort(replacements, {}, [](const Replacement& one) { return one.replaced.begin; });
    Text result;
    Offset done = 0;
    for (const auto& [replaced, replacement] : replacements) {
        result += text.slice({std::exchange(done, replaced.end), replaced.begin});
        result += replacement;
    }
    return result += text.from(done);
}

Versions::Versions(Text base, Text mine, Text theirs)
    : base_(std::make_shared<Outline>(std::move(base))),
      sides_{std::make_shared<Outline>(std::move(mine)), std::make_shared<Outline>(std::move(theirs))} {}

const Matching& Versions::matching(Side side) const {
    if (!matchings_[side]) {
        matchings_[side] = std::make_shared<Matching>(matchLines(*base_, *sides_[side]));
    }
    return *matchings_[side];
}

Offset Versions::inBase(Side side, Offset line) const {
    return line == nowhere ? nowhere : matching(side).backward[line];
}

Offset Versions::inOther(Side side, Offset line) const {
    const Offset original = inBase(side, line);
    return original == nowhere ? nowhere : matching(opposite(side)).forward[original];
}

bool Versions::contain(char16_t character) const {
    return base_->text().contains(character) || sides_.mine->text().contains(character) ||
           sides_.theirs->text().contains(character);
}

void Versions::changeBase(std::vector<Replacement> replacements) {
    if (!replacements.empty()) {
        base_ = std::make_shared<Outline>(withReplacements(base_->text(), std::move(replacements)));
        matchings_ = {};
    }
}

void Versions::change(Side side, std::vector<Replacement> replacements) {
    if (!replacements.empty()) {
        sides_[side] =
            std::make_shared<Outline>(withReplacements(sides_[side]->text(), std::move(replacements)));
        matchings_[side].reset();
    }
}

} // namespace satchel::merging
