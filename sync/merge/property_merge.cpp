#include "sync/merge/property_merge.h"

#include "sync/diff/similarity.h"
#include "sync/diff/text_diff.h"
#include "sync/merge/line_merge.h"
#include "sync/merge/order_merge.h"
#include "sync/merge/properties.h"

#include <map>
#include <set>

namespace satchel::merging {
namespace {

// Mappings within mappings are followed this far.
constexpr int deepestMapping = 8;

// Items are the same if their names are, and not otherwise.
Sequence sequenceByName(const std::vector<Text>& base, std::vector<Text> names) {
    Matching matching{std::vector(base.size(), nowhere), std::vector(names.size(), nowhere)};
    std::multimap<TextView, Offset> unmatched;
    for (Offset at = 0; const Text& name : base) {
        unmatched.emplace(name, at++);
    }
    for (Offset at = 0; at < std::ssize(names); ++at) {
        if (const auto twin = unmatched.lower_bound(names[at]);
            twin != unmatched.end() && twin->first == names[at]) {
            matching.pair(twin->second, at);
            unmatched.erase(twin);
        }
    }
    return {std::move(matching), std::move(names)};
}

std::vector<Text> namesOf(const PropertyList& list) {
    std::vector<Text> names;
    names.reserve(list.items.size());
    for (const TextView item : list.items) {
        names.emplace_back(unquoted(item));
    }
    return names;
}

std::vector<Text> namesOf(const std::vector<Property>& properties) {
    std::vector<Text> names;
    names.reserve(properties.size());
    for (const Property& property : properties) {
        names.emplace_back(property.key.empty() ? trimmed(property.text) : property.key);
    }
    return names;
}

// In a list of numbers, such as a place's coordinates, each has its own meaning.
bool isSet(const PropertyList& list) {
    const std::vector<Text> names = namesOf(list);
    const auto isNumber = [](TextView name) {
        return name.startOf(u"+-.0123456789") == name && name.lastIndexOf(u'-') <= 0;
    };
    return std::set(names.begin(), names.end()).size() == names.size() &&
           (names.size() < 2 || !std::ranges::all_of(names, isNumber));
}

Text written(const std::vector<TextView>& items, const PropertyList::Style& style) {
    if (items.empty()) {
        return style.hasBrackets() ? u" []\n" : u"\n";
    }
    Text value;
    for (const TextView item : items) {
        value += value.empty() ? style.start : style.between;
        value += item;
    }
    return value + style.end;
}

std::optional<Text> mergeLists(TextView baseValue, TextView myValue, TextView theirValue) {
    const auto base = listOf(baseValue);
    const Sides<std::optional<PropertyList>> sides{listOf(myValue), listOf(theirValue)};
    if (!base || !sides.mine || !sides.theirs || !isSet(*base) || !isSet(*sides.mine) ||
        !isSet(*sides.theirs)) {
        return std::nullopt;
    }
    // A lone value is a list of one only where the base shows that this property is a list.
    const auto isList = [&](Side side) { return sides[side]->style || base->style; };
    if (!std::ranges::all_of(bothSides, isList) || (!sides.mine->style && !sides.theirs->style)) {
        return std::nullopt;
    }
    std::vector<TextView> items;
    for (const Aligned& item : align({sequenceByName(namesOf(*base), namesOf(*sides.mine)),
                                      sequenceByName(namesOf(*base), namesOf(*sides.theirs))})
                                   .items) {
        const auto spelling = [&](Side side) {
            return item.sides[side] == nowhere ? TextView() : sides[side]->items[item.sides[side]];
        };
        if (!item.isDeleted()) {
            items.push_back(mergeLayout(item.base == nowhere ? TextView() : base->items[item.base],
                                        spelling(Side::Mine), spelling(Side::Theirs)));
        }
    }
    const auto [lesser, greater] = std::minmax(sides.mine->style, sides.theirs->style);
    const auto style = lesser ? mergeValues(base->style, lesser, greater).value_or(lesser) : greater;
    // In brackets, an item that was written on its own line could read as several.
    const bool needsLines = std::ranges::any_of(items, [](TextView item) {
        return unquoted(item) == item && item.find_first_of(u",[]{}") != item.npos;
    });
    const auto other = style == lesser ? greater : lesser;
    if (style->hasBrackets() && needsLines) {
        return other && !other->hasBrackets() ? std::optional(written(items, *other)) : std::nullopt;
    }
    return written(items, *style);
}

std::optional<Text> mergeWordsOfValue(TextView base, TextView mine, TextView theirs) {
    const auto meaning = [](TextView value) { return unquoted(trimmed(value)); };
    if (meaning(mine) == meaning(theirs)) {
        return Text(mergeLayout(base, mine, theirs));
    }
    // A side that only changed the quotes or the spacing gives way.
    if (!base.empty() && (meaning(mine) == meaning(base) || meaning(theirs) == meaning(base))) {
        return Text(meaning(mine) == meaning(base) ? theirs : mine);
    }
    // Each kind of value has its own rules for what it may hold.
    const auto kindOf = [](TextView value) { return trimmedStart(value).startOf(u"\"'[{|>-").substr(0, 1); };
    return isBlank(base) || kindOf(mine) != kindOf(theirs) ? std::nullopt
                                                           : mergeLines(base, mine, theirs).text();
}

std::optional<TextMerge> mergeMapping(TextView baseLines, TextView myLines, TextView theirLines, int depth);

// Whether the value is a mapping on the lines below its key.
bool isMapping(TextView value) {
    return isBlank(lineAround(value, 0)) && !keyOf(lineAround(trimmedStart(value), 0)).empty();
}

TextMerge mergeValue(TextView key, TextView base, TextView mine, TextView theirs, int depth) {
    if (const auto whole = mergeValues(base, mine, theirs)) {
        return mergeOf(*whole);
    }
    if (const auto list = mergeLists(base, mine, theirs)) {
        return mergeOf(*list);
    }
    const auto below = [](TextView value) { return value.from(endOfLine(value, 0)); };
    if (depth < deepestMapping && isMapping(mine) && isMapping(theirs) &&
        (isBlank(base) || isMapping(base))) {
        if (const auto inner = mergeMapping(isBlank(base) ? TextView() : below(base), below(mine),
                                            below(theirs), depth + 1)) {
            TextMerge merge = mergeOf(u"\n");
            merge.append(*inner);
            return merge;
        }
    }
    if (const auto words = mergeWordsOfValue(base, mine, theirs)) {
        return mergeOf(*words);
    }
    // The question is about the values alone, without the space before them or the line break after.
    const Offset start = mine.starts_with(u' ') && theirs.starts_with(u' ') ? 1 : 0;
    TextMerge merge = mergeOf(mine.upTo(start));
    merge.append(Overlap{Text(mine.slice({start, mine.size() - 1})),
                         Text(theirs.slice({start, theirs.size() - 1})),
                         {OverlapKind::Property, Text(key)}});
    merge.append(u"\n");
    return merge;
}

// A key that was changed in its place, with its value kept, is the same property.
void pairRenamed(const std::vector<Property>& base, const std::vector<Property>& side, Matching& matching) {
    for (Offset at = 0; at < std::ssize(base); ++at) {
        const Offset there = at == 0                               ? 0
                             : matching.forward[at - 1] == nowhere ? std::ssize(side)
                                                                   : matching.forward[at - 1] + 1;
        if (matching.forward[at] == nowhere && there < std::ssize(side) &&
            matching.backward[there] == nowhere && !isBlank(base[at].value()) &&
            base[at].value() == side[there].value()) {
            matching.pair(at, there);
        }
    }
}

TextMerge mergeProperty(const Property& base, const Property& mine, const Property& theirs, int depth) {
    if (const auto whole = mergeValues(base.text, mine.text, theirs.text)) {
        return mergeOf(*whole);
    }
    const TextView key = std::max(mine.key, theirs.key);
    if (key.empty()) {
        return mergeOf(mergeLayout(base.text, mine.text, theirs.text));
    }
    if (mine.text.empty() || theirs.text.empty() || !mergeValues(base.key, mine.key, theirs.key)) {
        return mergeOf(Overlap{Text(mine.text), Text(theirs.text), {OverlapKind::Property, Text(base.key)}});
    }
    TextMerge merge = mergeOf(mergeLayout(base.head, mine.head, theirs.head));
    merge.append(mergeValue(key, base.value(), mine.value(), theirs.value(), depth));
    return merge;
}

std::optional<TextMerge> mergeMapping(TextView baseLines, TextView myLines, TextView theirLines, int depth) {
    const auto base = propertiesOf(baseLines);
    const Sides<std::optional<std::vector<Property>>> sides{propertiesOf(myLines), propertiesOf(theirLines)};
    // Keys of different depths would not be of one mapping.
    if (!base || !sides.mine || !sides.theirs || (indentation(myLines) != indentation(theirLines))) {
        return std::nullopt;
    }
    Sides<Sequence> sequences;
    for (const Side side : bothSides) {
        sequences[side] = sequenceByName(namesOf(*base), namesOf(*sides[side]));
        pairRenamed(*base, *sides[side], sequences[side].fromBase);
    }
    const auto at = [](const std::vector<Property>& properties, Offset place) {
        return place == nowhere ? Property() : properties[place];
    };
    TextMerge merge;
    for (const auto& [inBase, inSides] : align(sequences).items) {
        merge.append(mergeProperty(at(*base, inBase), at(*sides.mine, inSides.mine),
                                   at(*sides.theirs, inSides.theirs), depth));
    }
    return merge;
}

// Where a side has broken the YAML, the same words may be read as two values.
bool multipliesWords(TextView base, TextView mine, TextView theirs, TextView merged) {
    const WordBag was(base);
    const Sides<WordBag> is{WordBag(mine), WordBag(theirs)};
    const WordBag all(merged);
    return std::ranges::any_of(bothSides, [&](Side side) {
        return all.without(is[side]).without(is[opposite(side)].without(was)).sharedWith(is[side]) > 0;
    });
}

struct FrontMatter {
    explicit FrontMatter(TextView text)
        : opener(text.upTo(endOfLine(text, 0))),
          closer(text.from(startOfLine(text, trimmedEnd(text).size()))),
          lines(text.slice({opener.size(), text.size() - closer.size()})) {}

    TextView opener;
    TextView closer;
    TextView lines;
};

} // namespace

TextMerge mergeFrontMatter(TextView baseText, TextView myText, TextView theirText) {
    if (const auto whole = mergeValues(baseText, myText, theirText)) {
        return mergeOf(*whole);
    }
    const FrontMatter base(baseText);
    const FrontMatter mine(myText);
    const FrontMatter theirs(theirText);
    TextMerge merge = mergeOf(mergeLayout(base.opener, mine.opener, theirs.opener));
    const auto byKey = mergeMapping(base.lines, mine.lines, theirs.lines, 0);
    const bool isSound =
        byKey && (byKey->hasOverlaps() ||
                  !multipliesWords(base.lines, mine.lines, theirs.lines, byKey->choosing(Side::Mine)));
    merge.append(isSound ? *byKey : mergeLines(base.lines, mine.lines, theirs.lines));
    merge.append(mergeLayout(base.closer, mine.closer, theirs.closer));
    return merge;
}

} // namespace satchel::merging
