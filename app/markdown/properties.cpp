#include "app/markdown/properties.h"

#include "app/markdown/scanning.h"
#include "app/text/text_edits.h"

namespace satchel::markdown {

PropertyLine propertyLineAt(QStringView source, qsizetype start) {
    const qsizetype end = lineEnd(source, start);
    const QStringView text = source.first(end);
    const qsizetype first = skipAny(text, start, u" \t");
    if (text.sliced(first).startsWith(u"- ")) {
        return {PropertyLine::Form::ListItem, {}, {first + 2, end}};
    }
    const qsizetype spaced = text.indexOf(u": ", start);
    const qsizetype colon = spaced >= 0 ? spaced : text.endsWith(u':') ? end - 1 : -1;
    if (first > start || colon <= start || text[start] == u'#') {
        return {PropertyLine::Form::Other, {}, {start, end}};
    }
    return {PropertyLine::Form::Property, {start, colon}, {std::min(colon + 2, end), end}};
}

std::vector<Span> listItemsOf(QStringView source, const PropertyLine& property) {
    std::vector<Span> items;
    const QStringView value = slice(source, property.value);
    if (isBlank(value)) {
        for (PropertyLine line = property;
             line.value.end < source.size() && items.size() <= mostListItems &&
             (line = propertyLineAt(source, nextLine(source, line.value.end))).form ==
                 PropertyLine::Form::ListItem;) {
            items.push_back(line.value);
        }
    } else if (value.startsWith(u'[') && value.endsWith(u']') && !value.startsWith(u"[[")) {
        const QStringView text = source.first(property.value.end - 1);
        for (qsizetype at = property.value.begin + 1; (at = skipAny(text, at, u" ,")) < text.size();) {
            const bool isQuoted = text[at] == u'"' || text[at] == u'\'';
            const qsizetype end =
                findAny(text, isQuoted ? findAny(text, at + 1, text.sliced(at, 1)) : at, u",");
            items.push_back({std::exchange(at, end), end});
        }
    }
    return items.size() > mostListItems ? std::vector<Span>() : items;
}

Span withoutQuotes(QStringView source, Span value) {
    const QStringView text = slice(source, value);
    const bool isQuoted =
        text.size() > 1 && (text.front() == u'"' || text.front() == u'\'') && text.back() == text.front();
    return isQuoted ? Span{value.begin + 1, value.end - 1} : value;
}

} // namespace satchel::markdown
