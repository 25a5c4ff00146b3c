#pragma once

#include "sync/diff/text_view.h"

#include <optional>
#include <vector>

// As much YAML as people write in front matter. Each part is a view of the text, so that it is kept as it is
// spelt.
namespace satchel::merging {

// The key that this line starts with, without its quotes. Empty if it has none.
TextView keyOf(TextView line);
TextView unquoted(TextView value);

// A key with all the lines of its value, or a comment.
struct Property {
    TextView text;
    // Empty for a comment.
    TextView key;
    // Up to the colon, and with it.
    TextView head;

    TextView value() const { return text.from(head.size()); }
};

// None unless the lines are a mapping with each key once.
std::optional<std::vector<Property>> propertiesOf(TextView lines);

struct PropertyList {
    // What stands before the first item, between two, and after the last.
    struct Style {
        Text start;
        Text between;
        Text end;

        bool hasBrackets() const { return TextView(start).contains(u'['); }
        auto operator<=>(const Style&) const = default;
    };

    std::vector<TextView> items;
    // None for a lone value, or for nothing at all.
    std::optional<Style> style;
};

// None for what is no plain list: one with comments, or with lists or mappings in it.
std::optional<PropertyList> listOf(TextView value);

} // namespace satchel::merging
