#include "sync/merge/markdown_lines.h"

#include <QRegularExpression>

#include <algorithm>

namespace satchel {

using namespace Qt::StringLiterals;

QStringView lineAt(QStringView text, qsizetype position) {
    const qsizetype begin = text.first(position).lastIndexOf(u'\n') + 1;
    const qsizetype end = text.indexOf(u'\n', position);
    return text.sliced(begin, (end < 0 ? text.size() : end) - begin);
}

QString listMarker(QStringView line) {
    static const QRegularExpression marker(uR"(\A\s*(?:[-*+]|\d{1,9}[.)])(?: \[[ xX]\])?(?=\s|\z))"_s);
    constexpr qsizetype longestMarker = 80;
    return marker.match(line.left(longestMarker).toString()).captured();
}

qsizetype indentation(QStringView line) {
    return std::ranges::find_if_not(line, [](QChar character) { return character.isSpace(); }) - line.begin();
}

bool isHeading(QStringView line) {
    const auto* const afterMarks =
        std::ranges::find_if(line, [](QChar character) { return character != u'#'; });
    return afterMarks != line.begin() && afterMarks != line.end() && *afterMarks == u' ';
}

bool isTableRow(QStringView line) {
    return line.trimmed().startsWith(u'|');
}

bool belongsUnder(QStringView lines, QStringView line) {
    if (isHeading(line) || line.trimmed().isEmpty()) {
        return false;
    }
    const bool isItem = !listMarker(line).isEmpty();
    bool isSameBlock = true;
    auto above = lines.chopped(1).split(u'\n');
    std::ranges::reverse(above);
    return std::ranges::any_of(above, [&](QStringView other) {
        isSameBlock = isSameBlock && !other.trimmed().isEmpty();
        const bool leadsIn = isItem && indentation(other) == 0 && listMarker(other).isEmpty();
        return isHeading(other) || (isSameBlock && (leadsIn || indentation(other) < indentation(line)));
    });
}

} // namespace satchel
