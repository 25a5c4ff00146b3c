#include "app/markdown/cells.h"

#include "app/markdown/scanning.h"

namespace satchel::markdown {

std::vector<Span> cellsOf(QStringView source, Span line, std::span<const Element> elements) {
    const QStringView text = source.first(line.end);
    const auto row = std::ranges::find(elements, Kind::Row, &Element::kind);
    qsizetype start = row != elements.end() && row->range.begin >= line.begin
                          ? row->range.begin
                          : skipAny(text, line.begin, u" \t>");
    start += charAt(text, start) == u'|' ? 1 : 0;
    std::vector<Span> cells;
    auto element = elements.begin();
    for (qsizetype at = start; at < line.end; ++at) {
        // A bar within these divides nothing.
        element = std::find_if(element, elements.end(), [at](const Element& each) {
            return each.isInline() && each.kind != Kind::Text && each.range.end > at;
        });
        if (element != elements.end() && element->range.begin <= at) {
            at = element->range.end - 1;
        } else if (text[at] == u'\\') {
            ++at;
        } else if (text[at] == u'|') {
            cells.push_back({std::exchange(start, at + 1), at});
        }
    }
    if (!isBlankLine(text, start)) {
        cells.push_back({start, line.end});
    }
    return cells;
}

Span cellContent(QStringView source, Span cell) {
    Span content{skipAny(source.first(cell.end), cell.begin, u" \t"), cell.end};
    if (content.size() == 0) {
        const qsizetype inside = std::min(cell.begin + 1, cell.end);
        return {inside, inside};
    }
    while (source[content.end - 1] == u' ' || source[content.end - 1] == u'\t') {
        --content.end;
    }
    return content;
}

} // namespace satchel::markdown
