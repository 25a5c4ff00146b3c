#include "app/editing/markdown_edits.h"

#include "sync/diff/unicode.h"
#include "sync/merge/markdown_lines.h"

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

constexpr qsizetype indentWidth = 4;

Span wordOrSelection(const Passage& lines) {
    auto [begin, end] = lines.selection;
    const auto isInWord = [&](qsizetype at) {
        return lines.text[at].isLetterOrNumber() || lines.text[at].isMark();
    };
    if (begin == end) {
        for (; begin > 0 && isInWord(begin - 1); --begin) {
        }
        for (; end < lines.text.size() && isInWord(end); ++end) {
        }
    }
    // Markdown takes no marker with a space inside it.
    for (; begin < end && lines.text[begin].isSpace(); ++begin) {
    }
    for (; begin < end && lines.text[end - 1].isSpace(); --end) {
    }
    return {begin, end};
}

// Whether the caret is at the end of text that this marker has opened.
bool closesAtCaret(const Passage& line, const QString& marker) {
    const QString before = line.text.first(line.selection.begin);
    const qsizetype opened = before.count(marker.front());
    return line.selection.size() == 0 && line.text.sliced(line.selection.end).startsWith(marker) &&
           !before.endsWith(marker.front()) && opened / marker.size() % 2 == 1;
}

std::optional<Span> taskBox(QStringView line) {
    const TextView marker = listMarker(line);
    return marker.ends_with(u']') ? std::optional(Span{marker.size() - 3, marker.size()}) : std::nullopt;
}

} // namespace

Passage indentLines(const Passage& lines) {
    return editEachLine(lines, [](const QString& line) {
        return TextEdit{{}, line.startsWith(u'\t') ? u"\t"_s : QString(indentWidth, u' ')};
    });
}

Passage outdentLines(const Passage& lines) {
    return editEachLine(lines, [](const QString& line) {
        return TextEdit{{0, line.startsWith(u'\t') ? 1 : std::min(indentation(line), indentWidth)}, {}};
    });
}

Passage toggleTask(const Passage& lines) {
    const bool ticks = std::ranges::any_of(
        lines.text.split(u'\n'), [](const QString& line) { return listMarker(line).ends_with(u"[ ]"); });
    return editEachLine(lines, [ticks](const QString& line) {
        if (const auto box = taskBox(line)) {
            return TextEdit{{box->begin + 1, box->end - 1}, ticks ? u"x"_s : u" "_s};
        }
        const qsizetype marker = listMarker(line).size();
        return marker > 0 ? TextEdit{{marker, marker}, u" [ ]"_s}
                          : TextEdit{{indentation(line), indentation(line)}, u"- [ ] "_s};
    });
}

Passage toggleHeading(const Passage& lines, int level) {
    return editEachLine(lines, [level](const QString& line) {
        const qsizetype present = headingLevel(line);
        return TextEdit{{0, present > 0 ? present + 1 : 0},
                        present == level ? QString() : QString(level, u'#') + u' '};
    });
}

Passage toggleList(const Passage& lines, ListKind kind) {
    const auto isOfKind = [kind](const QString& line) {
        const TextView marker = trimmed(listMarker(line));
        return !marker.empty() && isDigit(marker.front()) == (kind == ListKind::Numbered);
    };
    const bool removes = isOfKind(lines.text.section(u'\n', 0, 0, QString::SectionSkipEmpty));
    // How far the list has counted at each indentation.
    std::map<qsizetype, int> counts;
    return editEachLine(lines, [&](const QString& line) {
        const qsizetype start = indentation(line);
        const qsizetype marker = listMarker(line).size() - (taskBox(line) && !removes ? 4 : 0);
        counts.erase(counts.upper_bound(start), counts.end());
        return TextEdit{{start, marker > 0 ? std::min(marker + 1, line.size()) : start},
                        removes                      ? QString()
                        : kind == ListKind::Bulleted ? u"- "_s
                                                     : u"%1. "_s.arg(++counts[start])};
    });
}

Passage toggleQuote(const Passage& lines) {
    const bool removes = lines.text.startsWith(u'>');
    Passage toggled = lines;
    for (qsizetype start = lines.text.size() + 1; start > 0;) {
        start = QStringView(lines.text).first(start - 1).lastIndexOf(u'\n') + 1;
        const QStringView line = QStringView(lines.text).sliced(start);
        const qsizetype marker = line.startsWith(u"> ") ? 2 : line.startsWith(u'>') ? 1 : 0;
        toggled.apply(removes ? TextEdit{{start, start + marker}, {}}
                              : TextEdit{{start, start}, line.startsWith(u'\n') ? u">"_s : u"> "_s});
    }
    return toggled;
}

Passage toggleEmphasis(const Passage& lines, const QString& marker) {
    const QChar mark = marker.front();
    const qsizetype width = marker.size();
    if (closesAtCaret(lines, marker)) {
        return {lines.text, {lines.selection.end + width, lines.selection.end + width}};
    }
    auto [begin, end] = wordOrSelection(lines);
    for (; end - begin > 2 && lines.text[begin] == mark && lines.text[end - 1] == mark; ++begin, --end) {
    }
    qsizetype around = 0;
    while (begin - around > 0 && end + around < lines.text.size() && lines.text[begin - around - 1] == mark &&
           lines.text[end + around] == mark) {
        ++around;
    }
    // Two stars are bold, and three both.
    const bool isSet = width == 1 ? around % 2 == 1 : around >= width;
    Passage toggled = lines;
    toggled.text = isSet ? toggled.text.remove(end, width).remove(begin - width, width)
                         : toggled.text.insert(end, marker).insert(begin, marker);
    const Span kept = lines.selection.size() > 0 ? Span{begin, end} : lines.selection;
    const qsizetype shift = isSet ? -width : width;
    toggled.selection = {kept.begin + shift, kept.end + shift};
    return toggled;
}

Passage makeLink(const Passage& lines) {
    const Span span = lines.selection.size() > 0 ? lines.selection : wordOrSelection(lines);
    const QString chosen = slice(lines.text, span).toString();
    const bool isAddress = chosen.contains("://"_L1) && !chosen.contains(u' ');
    const qsizetype caret = span.begin + (isAddress || chosen.isEmpty() ? 1 : chosen.size() + 3);
    return {QString(lines.text)
                .replace(span.begin, span.size(), (isAddress ? u"[](%1)"_s : u"[%1]()"_s).arg(chosen)),
            {caret, caret}};
}

} // namespace satchel
