#include "app/markdown/line_prefix.h"

#include "app/markdown/scanning.h"

namespace satchel::markdown {

qsizetype prefixEnd(QStringView source, Span line, std::span<const Element> elements) {
    const QStringView text = source.first(line.end);
    const auto afterSpace = [text](qsizetype at) { return at + (charAt(text, at) == u' ' ? 1 : 0); };
    qsizetype end = line.begin;
    bool isIndented = false;
    for (const Element& element : elements) {
        const qsizetype next = skipAny(text, end, u" \t");
        const bool isItem = element.kind == Kind::Item || element.kind == Kind::Footnote;
        if ((element.kind == Kind::Quote || element.kind == Kind::Callout) && charAt(text, next) == u'>') {
            end = afterSpace(next + 1);
            isIndented = false;
        } else if (isItem && element.range.begin >= line.begin) {
            end = std::max(end, afterSpace(element.content.begin));
            isIndented = false;
        } else if (isItem) {
            isIndented = true;
        } else if (element.kind == Kind::TaskBox) {
            end = std::max(end, afterSpace(element.range.end));
        } else if (element.kind == Kind::CodeBlock && isIndented) {
            // Code keeps the indentation that it has beyond its fence.
            const qsizetype column = element.range.begin - lineStart(source, element.range.begin);
            return std::clamp(line.begin + column, end, next);
        }
    }
    return std::min(isIndented ? skipAny(text, end, u" \t") : end, line.end);
}

} // namespace satchel::markdown
