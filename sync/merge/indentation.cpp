#include "sync/merge/indentation.h"

#include "sync/merge/markdown_lines.h"

namespace satchel::merging {
namespace {

TextView bulletAt(const Outline& text, Offset line) {
    const TextView marker = text.markerAt(line);
    return marker.upTo(bulletLength(marker));
}

// The lines as a tree by their margins alone, which serves for code as for lists.
struct Nesting {
    explicit Nesting(const Outline& text)
        : parent(text.size(), nowhere), previous(text.size(), nowhere), next(text.size(), nowhere) {
        std::vector<Offset> open;
        for (Offset line = 0; line < text.size(); ++line) {
            const TextView margin = text.marginAt(line);
            for (; !open.empty() && text.marginAt(open.back()).size() >= margin.size(); open.pop_back()) {
                if (text.marginAt(open.back()) == margin) {
                    previous[line] = open.back();
                    next[open.back()] = line;
                }
            }
            parent[line] = open.empty() ? nowhere : open.back();
            open.push_back(line);
        }
    }

    std::vector<Offset> parent;
    // Siblings.
    std::vector<Offset> previous;
    std::vector<Offset> next;
};

bool changesMargins(const Versions& texts, Side side) {
    for (Offset line = 0; line < texts.base().size(); ++line) {
        const Offset there = texts.matching(side).forward[line];
        if (there != nowhere && (texts.base().marginAt(line) != texts[side].marginAt(there) ||
                                 bulletAt(texts.base(), line) != bulletAt(texts[side], there))) {
            return true;
        }
    }
    return false;
}

class Follower {
public:
    Follower(const Versions& texts, Side side)
        : texts_(texts), side_(side), own_(texts[side]), other_(texts[opposite(side)]), ownNesting_(own_),
          otherNesting_(other_) {}

    // Gives the changes to its side, and adds those to the base.
    std::vector<Replacement> run(std::vector<Replacement>& inBase) && {
        // The nearest siblings that are not new.
        std::vector<Offset> above = ownNesting_.previous;
        std::vector<Offset> below = ownNesting_.next;
        for (Offset line = 0, back = own_.size() - 1; back >= 0; ++line, --back) {
            above[line] =
                above[line] != nowhere && inOther(above[line]) == nowhere ? above[above[line]] : above[line];
            below[back] =
                below[back] != nowhere && inOther(below[back]) == nowhere ? below[below[back]] : below[back];
        }
        std::vector<Replacement> replacements;
        std::vector<Replacement> ofOldLines;
        for (Offset line = 0; line < own_.size(); ++line) {
            const bool isNew = texts_.inBase(side_, line) == nowhere;
            margins_.push_back(isNew ? marginOfNew(line, above[line], below[line]) : marginOfOld(line));
            if (isNew) {
                margins_.back() = withinParent(line, std::move(margins_.back()));
            }
            const TextView bullet =
                isNew ? bulletOfNew(line, above[line] != nowhere ? above[line] : below[line])
                      : bulletAt(own_, line);
            const bool differs = margins_.back() != own_.marginAt(line) || bullet != bulletAt(own_, line);
            // The items that were there follow too, so that the new lines stay their children.
            if (differs && (isNew || own_[line].kind == LineKind::Item)) {
                replacements.push_back(
                    {{own_[line].span.begin, own_[line].marker + bulletAt(own_, line).size()},
                     concat(margins_.back(), bullet)});
                if (!isNew) {
                    const Line& base = texts_.base()[texts_.inBase(side_, line)];
                    ofOldLines.push_back({{base.span.begin, base.marker}, margins_.back()});
                }
            }
        }
        if (ofOldLines.size() == replacements.size()) {
            return {};
        }
        std::ranges::move(ofOldLines, std::back_inserter(inBase));
        return replacements;
    }

private:
    Offset inOther(Offset line) const { return texts_.inOther(side_, line); }

    // A new item takes the kind of bullet that the other side has given its sibling.
    TextView bulletOfNew(Offset line, Offset sibling) const {
        const TextView own = bulletAt(own_, line);
        if (own.empty() || sibling == nowhere || bulletAt(own_, sibling) != own ||
            bulletAt(texts_.base(), texts_.inBase(side_, sibling)) != own) {
            return own;
        }
        const TextView other = bulletAt(other_, inOther(sibling));
        // A number that does not count on would stand twice.
        return other.size() == 1 || other.starts_with(hiddenNumber) ? other : own;
    }

    // A child stands at least as deep as its parent's words, which a number pushes further in than a bullet.
    Text withinParent(Offset line, Text margin) const {
        const Offset parent = own_[line].parent;
        if (parent != nowhere && own_[parent].kind == LineKind::Item && inOther(parent) != nowhere &&
            TextView(margin).startOf(u" ") == margin &&
            bulletAt(other_, inOther(parent)).size() > bulletAt(own_, parent).size()) {
            margin.resize(std::max<size_t>(margin.size(), margins_[parent].size() +
                                                              bulletAt(other_, inOther(parent)).size() + 1),
                          u' ');
        }
        return margin;
    }

    Text marginOfOld(Offset line) const {
        const TextView was = texts_.base().marginAt(texts_.inBase(side_, line));
        const TextView own = own_.marginAt(line);
        return Text(own == was && inOther(line) != nowhere ? other_.marginAt(inOther(line)) : own);
    }

    Text marginOfNew(Offset line, Offset above, Offset below) const {
        const TextView own = own_.marginAt(line);
        // One that the other side has moved elsewhere says nothing about this place.
        const auto isBeside = [&](Offset one, Offset other) {
            return otherNesting_.next[inOther(one)] == inOther(other);
        };
        if (above != nowhere && below != nowhere && isBeside(above, below) &&
            margins_[above] == marginOfOld(below)) {
            return margins_[above];
        }
        const Offset parent = ownNesting_.parent[line];
        for (const Offset sibling : {above, below}) {
            // A sibling of the same kind that has kept its parent shows how deep such lines now stand.
            if (sibling != nowhere && parent != nowhere && own_[sibling].kind == own_[line].kind &&
                otherNesting_.parent[inOther(sibling)] == inOther(parent)) {
                return marginOfOld(sibling);
            }
        }
        if (own_[line].block < line && own_.marginAt(line - 1) == own && own_[line].kind == LineKind::Prose) {
            return margins_[line - 1];
        }
        const bool followsParent = parent != nowhere && own.starts_with(own_.marginAt(parent));
        return followsParent ? concat(margins_[parent], own.from(own_.marginAt(parent).size())) : Text(own);
    }

    const Versions& texts_;
    Side side_;
    const Outline& own_;
    const Outline& other_;
    Nesting ownNesting_;
    Nesting otherNesting_;
    // As each of its lines so far will have it in the merge.
    std::vector<Text> margins_;
};

} // namespace

void followIndentation(Versions& texts) {
    std::vector<Replacement> inBase;
    Sides<std::vector<Replacement>> replacements;
    for (const Side side : bothSides) {
        if (changesMargins(texts, opposite(side))) {
            replacements[side] = Follower(texts, side).run(inBase);
        }
    }
    texts.changeBase(std::move(inBase));
    for (const Side side : bothSides) {
        texts.change(side, std::move(replacements[side]));
    }
}

} // namespace satchel::merging
