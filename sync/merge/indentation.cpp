#include "sync/merge/indentation.h"

#include "sync/merge/markdown_lines.h"

namespace satchel::merging {
namespace {

TextView marginAt(const Outline& text, Offset line) {
    return text.text().slice({text[line].span.begin, text[line].marker});
}

// The lines as a tree by their margins alone, which serves for code as for lists.
struct Nesting {
    explicit Nesting(const Outline& text)
        : parent(text.size(), nowhere), previous(text.size(), nowhere), next(text.size(), nowhere) {
        std::vector<Offset> open;
        for (Offset line = 0; line < text.size(); ++line) {
            const TextView margin = marginAt(text, line);
            for (; !open.empty() && marginAt(text, open.back()).size() >= margin.size(); open.pop_back()) {
                if (marginAt(text, open.back()) == margin) {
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
        if (there != nowhere && marginAt(texts.base(), line) != marginAt(texts[side], there)) {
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

    std::vector<Replacement> run() && {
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
        for (Offset line = 0; line < own_.size(); ++line) {
            const bool isNew = texts_.matching(side_).backward[line] == nowhere;
            margins_.push_back(isNew ? marginOfNew(line, above[line], below[line]) : marginOfOld(line));
            if (isNew && margins_.back() != marginAt(own_, line)) {
                replacements.push_back({{own_[line].span.begin, own_[line].marker}, margins_.back()});
            }
        }
        return replacements;
    }

private:
    Offset inOther(Offset line) const {
        const Offset base = line == nowhere ? nowhere : texts_.matching(side_).backward[line];
        return base == nowhere ? nowhere : texts_.matching(opposite(side_)).forward[base];
    }

    Text marginOfOld(Offset line) const {
        const TextView was = marginAt(texts_.base(), texts_.matching(side_).backward[line]);
        const TextView own = marginAt(own_, line);
        return Text(own == was && inOther(line) != nowhere ? marginAt(other_, inOther(line)) : own);
    }

    Text marginOfNew(Offset line, Offset above, Offset below) const {
        const TextView own = marginAt(own_, line);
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
        if (own_[line].block < line && marginAt(own_, line - 1) == own &&
            own_[line].kind == LineKind::Prose) {
            return margins_[line - 1];
        }
        const bool followsParent = parent != nowhere && own.starts_with(marginAt(own_, parent));
        return followsParent ? concat(margins_[parent], own.from(marginAt(own_, parent).size())) : Text(own);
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
    Sides<std::vector<Replacement>> replacements;
    for (const Side side : bothSides) {
        if (changesMargins(texts, opposite(side))) {
            replacements[side] = Follower(texts, side).run();
        }
    }
    for (const Side side : bothSides) {
        texts.change(side, std::move(replacements[side]));
    }
}

} // namespace satchel::merging
