#include "sync/merge/properties.h"

#include "sync/diff/lines.h"
#include "sync/diff/unicode.h"
#include "sync/merge/markdown_lines.h"

#include <set>

namespace satchel::merging {
namespace {

bool isQuoted(TextView text) {
    return text.starts_with(u'"') || text.starts_with(u'\'');
}

// Just past the closing quote, or nowhere.
Offset endOfQuoted(TextView text) {
    for (Offset at = 1; at < text.size(); ++at) {
        if (text.front() == u'"' ? text[at] == u'\\' : text.from(at).starts_with(u"''")) {
            ++at;
        } else if (text[at] == text.front()) {
            return at + 1;
        }
    }
    return nowhere;
}

Offset colonOf(TextView line) {
    const TextView text = trimmedStart(line);
    const Offset start = isQuoted(text) ? endOfQuoted(text) : 0;
    if (text.empty() || start == nowhere || TextView(u"#[{").contains(text.front()) ||
        bulletLength(text) == 1) {
        return nowhere;
    }
    Offset colon = text.indexOf(u':', start);
    while (colon != nowhere && !isSpace(characterAt(text, colon + 1))) {
        colon = text.indexOf(u':', colon + 1);
    }
    return colon == nowhere ? nowhere : colon + indentation(line);
}

bool isScalar(TextView text) {
    return isQuoted(text) ? endOfQuoted(text) == text.size()
                          : !text.empty() && !TextView(u"[{|>&*!#").contains(text.front()) &&
                                !text.contains(u" #") && colonOf(text) == nowhere && !text.contains(u'\n');
}

std::optional<PropertyList> listInBrackets(TextView value) {
    const TextView whole = trimmed(value);
    PropertyList list;
    for (TextView rest = trimmed(whole.slice({1, whole.size() - 1})); !rest.empty();) {
        const Offset comma = rest.indexOf(u',', isQuoted(rest) ? std::max<Offset>(endOfQuoted(rest), 0) : 0);
        list.items.push_back(trimmedEnd(rest.upTo(comma == nowhere ? rest.size() : comma)));
        rest = comma == nowhere ? TextView() : trimmedStart(rest.from(comma + 1));
    }
    if (!std::ranges::all_of(list.items, isScalar)) {
        return std::nullopt;
    }
    const auto spanOf = [&](size_t item) { return value.spanOf(list.items[item]); };
    const Offset inner = value.spanOf(whole).begin + 1;
    list.style = {Text(value.upTo(list.items.empty() ? inner : spanOf(0).begin)),
                  Text(list.items.size() < 2 ? u", " : value.slice({spanOf(0).end, spanOf(1).begin})),
                  Text(value.from(list.items.empty() ? value.spanOf(whole).end - 1
                                                     : spanOf(list.items.size() - 1).end))};
    return list;
}

std::optional<PropertyList> listOnLines(TextView value) {
    std::vector<TextView> lines = splitLines(value);
    std::erase_if(lines, isBlank);
    PropertyList list;
    for (const TextView line : lines) {
        const TextView item = trimmed(trimmedStart(line).from(1));
        if (!trimmedStart(line).starts_with(u"- ") || indentation(line) != indentation(lines.front()) ||
            !isScalar(item)) {
            return std::nullopt;
        }
        list.items.push_back(item);
    }
    const Offset first = value.spanOf(list.items.front()).begin;
    list.style = {Text(value.upTo(first)), concat(u'\n', value.slice({startOfLine(value, first), first})),
                  Text(value.from(value.spanOf(list.items.back()).end))};
    return list;
}

} // namespace

TextView unquoted(TextView value) {
    return isQuoted(value) && endOfQuoted(value) == value.size() ? value.slice({1, value.size() - 1}) : value;
}

TextView keyOf(TextView line) {
    const Offset colon = colonOf(line);
    return colon == nowhere ? TextView() : unquoted(trimmed(line.upTo(colon)));
}

std::optional<std::vector<Property>> propertiesOf(TextView lines) {
    const Offset depth = indentation(lines) - startOfLine(lines, indentation(lines));
    std::vector<Property> properties;
    std::set<TextView> keys;
    for (const TextView line : splitLines(lines)) {
        const TextView text = trimmedStart(line);
        const bool continues = text.empty() || indentation(line) > depth ||
                               (indentation(line) == depth && bulletLength(text) == 1);
        if (continues && !properties.empty()) {
            properties.back().text =
                lines.slice({lines.spanOf(properties.back().text).begin, lines.spanOf(line).end});
        } else if (text.starts_with(u'#')) {
            properties.push_back({line});
        } else if (continues || indentation(line) < depth || keyOf(line).empty() ||
                   !keys.insert(keyOf(line)).second) {
            return std::nullopt;
        } else {
            properties.push_back({line, keyOf(line), line.upTo(colonOf(line) + 1)});
        }
    }
    // Lines that follow a comment belong to the key above it.
    const bool isCutByComment = std::ranges::any_of(properties, [](const Property& one) {
        return one.key.empty() && !isBlank(one.text.from(endOfLine(one.text, 0)));
    });
    return isCutByComment ? std::nullopt : std::optional(std::move(properties));
}

std::optional<PropertyList> listOf(TextView value) {
    const TextView whole = trimmed(value);
    if (whole.empty()) {
        return PropertyList();
    }
    if (whole.starts_with(u'[') && whole.ends_with(u']')) {
        return listInBrackets(value);
    }
    if (isBlank(lineAround(value, 0))) {
        return listOnLines(value);
    }
    return isScalar(whole) ? std::optional(PropertyList{{whole}}) : std::nullopt;
}

} // namespace satchel::merging
