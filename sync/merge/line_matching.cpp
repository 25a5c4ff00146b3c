#include "sync/merge/line_matching.h"

#include <unordered_map>

namespace satchel::merging {
namespace {

std::vector<bool> linesWithoutTwin(const Outline& text) {
    std::unordered_map<Fingerprint, int> counts;
    for (const Comparable& line : text.comparables()) {
        ++counts[line.keys.back()];
    }
    std::vector<bool> alone;
    for (const Comparable& line : text.comparables()) {
        alone.push_back(counts[line.keys.back()] == 1);
    }
    return alone;
}

} // namespace

Matching matchLines(const Outline& before, const Outline& after) {
    Matching matching = match(before.comparables(), after.comparables());
    // A line that every section has, such as a daily task, is known by what it stands under. Where that is
    // gone, new or elsewhere, the line is not the same.
    std::vector<bool> alone;
    std::vector<bool> moved;
    for (Offset line = 0; line < before.size(); ++line) {
        const Offset there = matching.forward[line];
        const Offset was = before[line].parent;
        const Offset is = there == nowhere ? nowhere : after[there].parent;
        if (was == nowhere || is == nowhere || matching.forward[was] == is) {
            continue;
        }
        if (alone.empty()) {
            alone = linesWithoutTwin(before);
            moved = matching.moved();
        }
        const bool isGone = matching.forward[was] == nowhere;
        const bool isNew = matching.backward[is] == nowhere;
        if (!alone[line] &&
            ((isGone && isNew) || (!isGone && !isNew && (moved[was] || moved[matching.backward[is]])))) {
            matching.unpair(line);
        }
    }
    return matching;
}

std::vector<bool> surelyMoved(const Outline& before, const Outline& after, const Matching& matching) {
    constexpr Offset leastBlock = 3;
    std::vector<bool> moved = matching.moved();
    const std::vector<bool> alone = matching.keepsOrder() ? moved : linesWithoutTwin(before);
    for (Offset line = 0; line < before.size(); ++line) {
        moved[line] =
            moved[line] && (alone[line] || (before.blockAround(line).size() >= leastBlock &&
                                            before.comparables()[line].keys[1] ==
                                                after.comparables()[matching.forward[line]].keys[1]));
    }
    return moved;
}

} // namespace satchel::merging
