#include "sync/merge/table_rows.h"

#include "sync/diff/unicode.h"
#include "sync/merge/markdown_lines.h"

namespace satchel::merging {
namespace {

// The pipes that part cells: not one that is escaped, in code or in a wiki link.
std::vector<Offset> pipesOf(TextView text) {
    const Offset lastLink = text.lastIndexOf(u"]]");
    const Offset lastCode = text.lastIndexOf(u'`');
    std::vector<Offset> pipes;
    for (Offset at = 0; at < text.size(); ++at) {
        if (text[at] == u'\\') {
            ++at;
        } else if (text[at] == u'|') {
            pipes.push_back(at);
        } else if (text[at] == u'`' && at < lastCode) {
            at = text.indexOf(u'`', at + 1);
        } else if (at < lastLink && text.from(at).starts_with(u"[[")) {
            at = text.indexOf(u"]]", at);
        }
    }
    return pipes;
}

} // namespace

Row::Row(TextView text) : line(text) {
    std::vector<Offset> pipes = pipesOf(line);
    Span inner{marginOf(line).size(), trimmedEnd(line).size()};
    if (!pipes.empty() && pipes.front() == inner.begin) {
        pipes.erase(pipes.begin());
        ++inner.begin;
    }
    inner.end = std::max(inner.begin, inner.end);
    if (pipes.empty() || pipes.back() + 1 != inner.end) {
        pipes.push_back(inner.end);
    }
    start = line.upTo(inner.begin);
    end = line.from(pipes.back());
    for (const Offset pipe : pipes) {
        cells.push_back(line.slice({std::exchange(inner.begin, pipe + 1), pipe}));
    }
}

TextView Row::contentOf(Offset cell) const {
    return cell < size() ? trimmed(cells[cell]) : TextView();
}

bool startsTable(TextView heading, TextView delimiter) {
    if (delimiter.startOf(u"|-: \t") != delimiter || !delimiter.contains(u'|') || !heading.contains(u'|')) {
        return false;
    }
    const Row dashes(delimiter);
    return dashes.size() == Row(heading).size() &&
           std::ranges::all_of(dashes.cells, [](TextView cell) { return cell.contains(u'-'); });
}

Offset displayWidth(TextView text) {
    Offset width = 0;
    for (const char16_t unit : text) {
        const CharacterClass found = classOf(unit);
        const bool isWide = (unit >= 0x2e80 && unit <= 0xd7a3) || (unit >= 0xf900 && unit <= 0xfaff) ||
                            (unit >= 0xff01 && unit <= 0xff60);
        // Each half of a surrogate pair takes one place.
        width += found == CharacterClass::Mark || found == CharacterClass::Format ? 0 : isWide ? 2 : 1;
    }
    return width;
}

} // namespace satchel::merging
