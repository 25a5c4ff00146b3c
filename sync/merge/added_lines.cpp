#include "sync/merge/added_lines.h"

#include "sync/merge/markdown_lines.h"

#include <QStringTokenizer>

#include <algorithm>

namespace satchel {
namespace {

bool isFlatList(QStringView text) {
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
    // One that is set off by a blank line would cut the other off from the text above.
    const auto [first, second] = std::ranges::minmax({mine, theirs}, {}, [](QStringView lines) {
        return std::tuple(lines.startsWith(u'\n'), lines.endsWith(u"\n\n"), lines);
    });
    if (second.startsWith(first) || first.startsWith(second)) {
        return (first.size() > second.size() ? first : second).toString();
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

bool areDifferentSections(QStringView mine, QStringView theirs) {
    const QStringView myHeading = lineAt(mine.trimmed(), 0);
    const QStringView theirHeading = lineAt(theirs.trimmed(), 0);
    return isHeading(myHeading) && isHeading(theirHeading) && myHeading != theirHeading;
}

bool fillsEmptyLine(QStringView line, QStringView version) {
    const QString marker = listMarker(line);
    return line.count(u'\n') == 1 && line.sliced(marker.size()).trimmed().isEmpty() &&
           version.startsWith(marker) && !version.sliced(marker.size()).trimmed().isEmpty();
}

} // namespace satchel
