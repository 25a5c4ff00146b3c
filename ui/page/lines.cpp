#include "ui/page/lines.h"

#include "app/markdown/scanning.h"

namespace satchel {
namespace {

constexpr qsizetype partLength = 2000;

// Of the lines from one that starts at `span.begin` to one that ends at `span.end`.
std::vector<qsizetype> startsIn(QStringView text, Span span) {
    std::vector<qsizetype> starts;
    for (qsizetype start = span.begin; start <= span.end;) {
        const qsizetype found = text.indexOf(u'\n', start);
        const qsizetype end = found < 0 ? text.size() : found;
        starts.push_back(start);
        for (const bool isCut = end - start > Lines::longestStyled; isCut && end - start > partLength;) {
            const qsizetype space = text.sliced(start, partLength).lastIndexOf(u' ');
            start += space > partLength / 2 ? space + 1 : partLength;
            start -= text[start].isLowSurrogate() ? 1 : 0;
            starts.push_back(start);
        }
        start = end + 1;
    }
    return starts;
}

} // namespace

Lines::Lines(QStringView text) : starts_(startsIn(text, {0, text.size()})) {}

qsizetype Lines::indexAt(qsizetype position) const {
    return std::ranges::upper_bound(starts_.begin() + 1, starts_.end(), position) - starts_.begin() - 1;
}

Span Lines::spanOf(qsizetype index, QStringView text) const {
    if (index + 1 == count()) {
        return {starts_[index], text.size()};
    }
    const qsizetype next = starts_[index + 1];
    return {starts_[index], next - (text[next - 1] == u'\n' ? 1 : 0)};
}

Hunk Lines::update(QStringView text, const Hunk& change) {
    const qsizetype shift = change.after.size() - change.before.size();
    const qsizetype lineBreak = text.indexOf(u'\n', change.after.end);
    const Span lines{text.first(change.after.begin).lastIndexOf(u'\n') + 1,
                     lineBreak < 0 ? text.size() : lineBreak};
    const Span former{indexAt(lines.begin), indexAt(lines.end - shift) + 1};
    const std::vector<qsizetype> fresh = startsIn(text, lines);
    std::for_each(starts_.begin() + former.end, starts_.end(), [shift](qsizetype& start) { start += shift; });
    starts_.insert(starts_.erase(starts_.begin() + former.begin, starts_.begin() + former.end), fresh.begin(),
                   fresh.end());
    return {former, {former.begin, former.begin + std::ssize(fresh)}};
}

bool isWholeLine(QStringView text, Span line) {
    return markdown::charAt(text, line.begin - 1) == u'\n' && markdown::charAt(text, line.end) == u'\n';
}

} // namespace satchel
