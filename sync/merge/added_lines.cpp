#include "sync/merge/added_lines.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

// The line's indentation, bullet or number, and box. Empty if it is no list item.
QString listMarker(QStringView line) {
    static const QRegularExpression marker(uR"(\A\s*(?:[-*+]|\d{1,9}[.)])(?: \[[ xX]\])?(?=\s|\z))"_s);
    constexpr qsizetype longestMarker = 80;
    return marker.match(line.left(longestMarker).toString()).captured();
}

bool isFlatList(QStringView text) {
    const auto indentation = [](QStringView line) {
        return std::ranges::find_if_not(line, [](QChar character) { return character.isSpace(); }) -
               line.begin();
    };
    const auto lines = text.split(u'\n', Qt::SkipEmptyParts);
    return std::ranges::all_of(lines, [&](QStringView line) {
        return !listMarker(line).isEmpty() && indentation(line) == indentation(lines.front());
    });
}

} // namespace

void countLines(QStringView text, LineCounts& counts) {
    for (const QStringView line : text.tokenize(u'\n')) {
        if (!line.startsWith(u"```") &&
            std::ranges::any_of(line, [](QChar character) { return character.isLetterOrNumber(); })) {
            ++counts[line];
        }
    }
}

bool repeatsALine(QStringView merged, QStringView mine, QStringView theirs) {
    LineCounts repeated;
    countLines(merged, repeated);
    repeated.removeIf([](const auto& line) { return line.value() < 2; });
    if (repeated.isEmpty()) {
        return false;
    }
    LineCounts inMine;
    LineCounts inTheirs;
    countLines(mine, inMine);
    countLines(theirs, inTheirs);
    return std::ranges::any_of(repeated.keys(), [&](QStringView line) {
        return inMine.contains(line) && inTheirs.contains(line) &&
               repeated.value(line) > std::max(inMine.value(line), inTheirs.value(line));
    });
}

QString joinAdditions(QStringView mine, QStringView theirs) {
    const QStringView first = std::min(mine, theirs);
    const QStringView second = std::max(mine, theirs);
    if (second.startsWith(first)) {
        return second.toString();
    }
    QString both = first.toString().append(second);
    if (!isFlatList(both)) {
        return both;
    }
    LineCounts known;
    countLines(first, known);
    both = first.toString();
    for (const QStringView line : second.chopped(1).tokenize(u'\n')) {
        if (known[line]-- <= 0) {
            both += line;
            both += u'\n';
        }
    }
    return both;
}

bool fillsEmptyLine(QStringView line, QStringView version) {
    const QString marker = listMarker(line);
    return line.count(u'\n') == 1 && line.sliced(marker.size()).trimmed().isEmpty() &&
           version.startsWith(marker) && !version.sliced(marker.size()).trimmed().isEmpty();
}

} // namespace satchel
