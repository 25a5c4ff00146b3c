#include "sync/merge/numbering.h"

#include "sync/merge/markdown_lines.h"

#include <map>

namespace satchel::merging {
namespace {

// A list that starts higher is more likely one of years.
constexpr Offset highestStart = 999;

struct NumberedItem {
    Span digits;
    // One more than the item above, or 1 for the first.
    Offset counted = 1;
    bool countsOn = false;
};

std::vector<NumberedItem> numberedItemsOf(const Outline& text) {
    struct List {
        Offset start = 0;
        Offset latest = 0;
        char16_t dot = 0;
        size_t firstItem = 0;
    };
    // By the line that each stands under.
    std::map<Offset, List> lists;
    std::vector<NumberedItem> items;
    for (Offset index = 0; index < text.size(); ++index) {
        const Line& line = text[index];
        const TextView marker = text.markerAt(index);
        const Offset length = line.kind == LineKind::Item ? bulletLength(marker) : 0;
        if (length < 2) {
            // A quote's empty line does not end the list in it.
            if (line.block == index && line.content + 1 < line.span.end) {
                lists.erase(line.parent);
            }
            continue;
        }
        List& list = lists[line.parent];
        const bool isFirst = list.dot != marker[length - 1];
        const TextView digits = marker.upTo(length - 1);
        const Offset counted = isFirst ? 1 : list.latest + 1;
        const Offset number = digits.front() == hiddenNumber ? counted : numberAt(digits);
        list = isFirst ? List{number, number, marker[length - 1], items.size()} : list;
        list.latest = number;
        // A list may give every item the number 1.
        if (!isFirst && number == 1 && counted == 2) {
            items[list.firstItem].countsOn = false;
        }
        items.push_back({text.text().spanOf(digits), counted,
                         digits == textOfNumber(counted) && list.start <= highestStart});
    }
    return items;
}

std::vector<Replacement> hidingNumbers(const Outline& text) {
    std::vector<Replacement> replacements;
    for (const NumberedItem& item : numberedItemsOf(text)) {
        if (item.countsOn) {
            replacements.push_back({item.digits, {hiddenNumber}});
        }
    }
    return replacements;
}

std::vector<Replacement> showingNumbers(const Outline& text) {
    std::vector<Replacement> replacements;
    for (const NumberedItem& item : numberedItemsOf(text)) {
        if (text.text()[item.digits.begin] == hiddenNumber) {
            replacements.push_back({item.digits, textOfNumber(item.counted)});
        }
    }
    return replacements;
}

} // namespace

std::optional<Versions> withNumbersHidden(const Versions& texts) {
    Sides<std::vector<Replacement>> inSides{hidingNumbers(texts[Side::Mine]),
                                            hidingNumbers(texts[Side::Theirs])};
    if ((inSides.mine.empty() && inSides.theirs.empty()) || texts.contain(hiddenNumber)) {
        return std::nullopt;
    }
    Versions hidden = texts;
    hidden.changeBase(hidingNumbers(texts.base()));
    for (const Side side : bothSides) {
        hidden.change(side, std::move(inSides[side]));
        // A narrower number can make a child of an item that was none.
        if (withReplacements(hidden[side].text(), showingNumbers(hidden[side])) != texts[side].text()) {
            return std::nullopt;
        }
    }
    return hidden;
}

std::optional<TextMerge> withNumbersCounted(TextMerge merge) {
    Sides<std::vector<Replacement>> numbers;
    for (const Side side : bothSides) {
        if (side == Side::Theirs && !merge.hasOverlaps()) {
            numbers.theirs = numbers.mine;
            continue;
        }
        const Outline text(merge.choosing(side));
        numbers[side] = showingNumbers(text);
        if (std::ssize(numbers[side]) != text.text().count(hiddenNumber)) {
            return std::nullopt;
        }
    }
    Sides<size_t> next{};
    merge.forEachText([&](Text& text, std::optional<Side> owner) {
        std::vector<Replacement> shown;
        for (Offset at = TextView(text).indexOf(hiddenNumber); at != nowhere;
             at = TextView(text).indexOf(hiddenNumber, at + 1)) {
            // Below an overlap the sides may count differently. The choice must not depend on which is mine.
            const Text& number =
                owner
                    ? numbers[*owner][next[*owner]++].text
                    : std::max(numbers.mine[next.mine++].text, numbers.theirs[next.theirs++].text,
                               [](TextView one, TextView other) { return numberAt(one) < numberAt(other); });
            shown.push_back({{at, at + 1}, number});
        }
        text = withReplacements(text, std::move(shown));
    });
    return merge;
}

} // namespace satchel::merging
