#pragma once

#include "app/markdown/tree.h"

#include <optional>

// Front matter, line by line and with its places in the source, which a YAML library does not give.
namespace satchel::markdown {

struct PropertyLine {
    enum class Form { Property, ListItem, Other };

    Form form = Form::Other;
    // Only of a property.
    Span key;
    Span value;
};

PropertyLine propertyLineAt(QStringView source, qsizetype start);

inline constexpr size_t mostListItems = 100;

// The items of a property's list, which stand in brackets or on the lines below. None for a plain value, or
// for more than `mostListItems`.
std::vector<Span> listItemsOf(QStringView source, const PropertyLine& property);

Span withoutQuotes(QStringView source, Span value);

} // namespace satchel::markdown
