#include "sync/merge/added_lines.h"

#include "sync/diff/lines.h"
#include "sync/diff/unicode.h"
#include "sync/merge/markdown_lines.h"

#include <tuple>

namespace satchel::merging {
namespace {

bool isFlatList(TextView text) {
    std::vector<TextView> lines = splitLines(text);
    std::erase(lines, u"\n");
    return std::ranges::all_of(lines, [&](TextView line) {
        return !listMarker(line).empty() && indentation(line) == indentation(lines.front());
    });
}

// What would draw the other text under its heading or into its open code stands last. So does what is set off
// by a blank line, which would cut the other off from the text above.
std::pair<TextView, TextView> inOrder(TextView mine, TextView theirs) {
    const auto rank = [](TextView lines) {
        constexpr int noHeading = 7;
        int topLevel = noHeading;
        bool isOpen = false;
        forEachLine(lines, [&](TextView line) {
            isOpen = isOpen != (!fenceOf(trimmed(line)).empty() || trimmed(line) == u"$$");
            topLevel = !isOpen && headingLevel(line) > 0 ? std::min(topLevel, headingLevel(line)) : topLevel;
        });
        return std::tuple(isOpen, -topLevel, lines.starts_with(u'\n'), lines.ends_with(u"\n\n"), lines);
    };
    return rank(mine) < rank(theirs) ? std::pair(mine, theirs) : std::pair(theirs, mine);
}

} // namespace

void countLines(TextView text, LineCounts& counts) {
    forEachLine(text, [&counts](TextView line) {
        if (!line.starts_with(u"```") && hasLettersOrNumbers(line)) {
            ++counts[line];
        }
    });
}

bool holdsAny(TextView text, const LineCounts& lines) {
    return !lines.empty() &&
           std::ranges::any_of(splitLines(text), [&](TextView line) { return lines.contains(line); });
}

bool repeatsALine(TextView merged, TextView mine, TextView theirs) {
    LineCounts repeated;
    countLines(merged, repeated);
    std::erase_if(repeated, [](const auto& line) { return line.second < 2; });
    if (repeated.empty()) {
        return false;
    }
    LineCounts inMine;
    LineCounts inTheirs;
    countLines(mine, inMine);
    countLines(theirs, inTheirs);
    return std::ranges::any_of(repeated, [&](const auto& line) {
        const auto [fewer, more] = std::minmax({inMine[line.first], inTheirs[line.first]});
        return fewer > 0 && line.second > more;
    });
}

Text joinAdditions(TextView mine, TextView theirs) {
    const auto [first, second] = inOrder(mine, theirs);
    if (second.starts_with(first) || first.starts_with(second)) {
        return Text(first.size() > second.size() ? first : second);
    }
    Text both = concat(first, second);
    if (!isFlatList(both)) {
        return both;
    }
    LineCounts known;
    countLines(first, known);
    both = first;
    forEachLine(second, [&](TextView line) { both += known[line]-- <= 0 ? line : TextView(); });
    return both;
}

Text joinTexts(TextView mine, TextView theirs) {
    const auto [first, second] = inOrder(mine, theirs);
    const TextView firstLines = first.upTo(endOfLine(first, trimmedEnd(first).size()));
    const TextView secondLines = second.from(startOfLine(second, indentation(second)));
    if (isFlatList(concat(firstLines, secondLines))) {
        const TextView lastLines = secondLines.upTo(endOfLine(secondLines, trimmedEnd(secondLines).size()));
        return concat(joinAdditions(firstLines, lastLines), secondLines.from(lastLines.size()));
    }
    return concat(firstLines, u'\n', secondLines);
}

bool areDifferentSections(TextView mine, TextView theirs) {
    const TextView myHeading = lineAround(trimmed(mine), 0);
    const TextView theirHeading = lineAround(trimmed(theirs), 0);
    return headingLevel(myHeading) > 0 && headingLevel(theirHeading) > 0 && myHeading != theirHeading;
}

bool fillsEmptyLine(TextView line, TextView version) {
    const TextView marker = listMarker(line);
    return line.count(u'\n') == 1 && isBlank(line.from(marker.size())) && version.starts_with(marker) &&
           !isBlank(version.from(marker.size()));
}

} // namespace satchel::merging
