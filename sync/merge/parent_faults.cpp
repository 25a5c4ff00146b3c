#include "sync/merge/parent_faults.h"

#include "sync/diff/symbols.h"
#include "sync/diff/unicode.h"

namespace satchel::merging {
namespace {

Fingerprint wordsAt(const Outline& text, Offset line) {
    return line == nowhere ? 0 : text.comparables()[line].keys.back();
}

// With its box, but not its bullet or number.
Fingerprint stateAt(const Outline& text, Offset line) {
    const TextView marker = text.markerAt(line);
    return chained(wordsAt(text, line), marker.ends_with(u"x]") || marker.ends_with(u"X]") ? 1 : 0);
}

Fingerprint placeAt(const Outline& text, Offset line) {
    return chained(stateAt(text, line), wordsAt(text, text[line].parent));
}

bool hasParents(const Outline& text) {
    for (Offset line = 0; line < text.size(); ++line) {
        if (text[line].parent != nowhere) {
            return true;
        }
    }
    return false;
}

class ParentCheck {
public:
    explicit ParentCheck(const MergedText& merged)
        : merged_(merged), text_(merged.text), texts_(merged.texts) {}

    bool isMisplaced(Side side, Offset line) const {
        const Outline& own = texts_[side];
        const Offset at = merged_.counterpart(side, line);
        const Offset parent = text_[line].parent;
        if (at == nowhere || wordsAt(own, own[at].parent) == wordsAt(text_, parent) || !isWorkOf(side, at)) {
            return false;
        }
        const Outline& other = texts_[opposite(side)];
        const Offset there = texts_.inOther(side, at);
        const auto isParent = [&](Offset one) {
            return parent == nowhere ? one == nowhere
                                     : one != nowhere && merged_.counterpart(opposite(side), parent) == one;
        };
        const Offset parentThere = texts_.inOther(side, own[at].parent);
        const bool wasRenamed = parentThere != nowhere && isParent(parentThere);
        const bool wasMoved = there != nowhere && isParent(other[there].parent) && keepsParent(side, at);
        return !wasRenamed && !wasMoved && !goesWithSibling(side, at, parent);
    }

    bool isCutHeading(Side side, Offset line) const {
        const Offset at = merged_.counterpart(side, line);
        if (at == nowhere || texts_[side][at].kind != LineKind::Heading) {
            return false;
        }
        const TextView next = trimmed(text_.textOf(line + 1));
        return texts_[side].textOf(at).starts_with(
            concat(trimmedEnd(text_.textOf(line)), u' ', next.substr(0, next.find(u' '))));
    }

private:
    bool keepsParent(Side side, Offset line) const {
        const Offset parent = texts_[side][line].parent;
        return texts_.base()[texts_.inBase(side, line)].parent == texts_.inBase(side, parent) &&
               (parent == nowhere || texts_.inBase(side, parent) != nowhere);
    }

    bool isWorkOf(Side side, Offset line) const {
        const Offset base = texts_.inBase(side, line);
        if (base == nowhere || stateAt(texts_.base(), base) != stateAt(texts_[side], line)) {
            return true;
        }
        // A line gets another parent without being touched when a heading is added above it.
        if (moved_[side].empty()) {
            moved_[side] = texts_.matching(side).moved();
        }
        return !keepsParent(side, line) && (moved_[side][base] || texts_.base().marginAt(base).size() !=
                                                                      texts_[side].marginAt(line).size());
    }

    // The other side has given the nearest line beside it that parent.
    bool goesWithSibling(Side side, Offset line, Offset parent) const {
        constexpr Offset farthest = 200;
        const Outline& own = texts_[side];
        for (const Offset step : {-1, 1}) {
            Offset at = line + step;
            const auto isWithin = [&] {
                return at > own[line].parent && at < own.size() && own[at].parent >= own[line].parent;
            };
            while (isWithin() &&
                   (own[at].parent != own[line].parent || texts_.inOther(side, at) == nowhere) &&
                   step * (at - line) < farthest) {
                at += step;
            }
            const Offset there = isWithin() && texts_.inOther(side, at) != nowhere
                                     ? merged_.matchingFrom(side).forward[at]
                                     : nowhere;
            if (there != nowhere && own[at].parent == own[line].parent && text_[there].parent == parent) {
                return true;
            }
        }
        return false;
    }

    const MergedText& merged_;
    const Outline& text_;
    const Versions& texts_;
    mutable Sides<std::vector<bool>> moved_;
};

} // namespace

std::vector<Fault> parentFaultsOf(const MergedText& merged) {
    const Outline& text = merged.text;
    std::vector<Fault> faults;
    if (!hasParents(text) && !hasParents(merged.texts[Side::Mine]) &&
        !hasParents(merged.texts[Side::Theirs])) {
        return faults;
    }
    Symbols<Fingerprint> places;
    for (const Side side : bothSides) {
        for (Offset line = 0; line < merged.texts[side].size(); ++line) {
            places.of(placeAt(merged.texts[side], line));
        }
    }
    const int known = places.size();
    const ParentCheck check(merged);
    for (Offset line = 0; line < text.size(); ++line) {
        if (places.of(placeAt(text, line)) < known) {
            continue;
        }
        const bool mayBeCut =
            text[line].kind == LineKind::Heading && line + 1 < text.size() && text.gapAbove(line + 1).empty();
        // A heading stands under others by its level alone.
        const bool hasMeantParent =
            text[line].block == line && text[line].kind != LineKind::Heading && !text[line].isLiteral();
        if (std::ranges::any_of(bothSides, [&](Side side) {
                return (hasMeantParent && check.isMisplaced(side, line)) ||
                       (mayBeCut && check.isCutHeading(side, line));
            })) {
            faults.push_back({{line, line + 1}, {mayBeCut ? OverlapKind::Words : OverlapKind::Parent}});
        }
    }
    return faults;
}

} // namespace satchel::merging
