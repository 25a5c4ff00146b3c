#include "app/editing/markdown_edits.h"

#include "sync/merge/markdown_lines.h"

#include <QRegularExpression>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

// Enough to nest under a bullet or a number alike.
constexpr qsizetype indentWidth = 4;

void apply(Passage& passage, const TextEdit& edit) {
    passage.text.replace(edit.replaced.begin, edit.replaced.size(), edit.text);
    for (qsizetype* end : {&passage.selection.begin, &passage.selection.end}) {
        if (*end >= edit.replaced.begin) {
            *end = std::max(*end, edit.replaced.end) - edit.replaced.size() + edit.text.size();
        }
    }
}

// Among several lines, blank ones are left alone.
Passage editEachLine(const Passage& lines, const std::function<TextEdit(const QString&)>& editOf) {
    const QStringList all = lines.text.split(u'\n');
    Passage edited{{}, lines.selection};
    for (const QString& line : all) {
        const qsizetype start = edited.text.size();
        edited.text += line;
        if (all.size() == 1 || !isBlank(line)) {
            const auto [span, text] = editOf(line);
            apply(edited, {{start + span.begin, start + span.end}, text});
        }
        edited.text += u'\n';
    }
    edited.text.chop(1);
    return edited;
}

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
    const QString marker = listMarker(line);
    return marker.endsWith(u']') ? std::optional(Span{marker.size() - 3, marker.size()}) : std::nullopt;
}

} // namespace

std::optional<Passage> continueList(const Passage& line) {
    static const QRegularExpression start(
        uR"(\A(?<lead>(?:> ?)*[ \t]*)(?:(?:(?<bullet>[-*+])|(?<number>\d{1,9})(?<stop>[.)])) (?<box>\[[ xX]\] )?)?)"_s);
    const auto match = start.match(line.text);
    const bool isItem = match.capturedEnd() > match.capturedEnd(u"lead");
    if (line.selection.size() > 0 || line.selection.begin < match.capturedEnd() ||
        !(isItem || line.text.startsWith(u'>'))) {
        return std::nullopt;
    }
    if (isBlank(line.text.sliced(match.capturedEnd()))) {
        return indentation(line.text) > 0 ? outdent(line) : Passage();
    }
    QString next = u'\n' + match.captured(u"lead");
    if (isItem) {
        next += match.hasCaptured(u"bullet")
                    ? match.captured(u"bullet")
                    : QString::number(match.captured(u"number").toInt() + 1) + match.captured(u"stop");
        next += match.hasCaptured(u"box") ? " [ ] "_L1 : " "_L1;
    }
    Passage continued = line;
    apply(continued, {line.selection, next});
    return continued;
}

std::optional<Passage> indent(const Passage& lines) {
    if (lines.selection.size() == 0 && listMarker(lines.text).isEmpty()) {
        return std::nullopt;
    }
    return editEachLine(lines, [](const QString& line) {
        return TextEdit{{}, line.startsWith(u'\t') ? u"\t"_s : QString(indentWidth, u' ')};
    });
}

Passage outdent(const Passage& lines) {
    return editEachLine(lines, [](const QString& line) {
        return TextEdit{{0, line.startsWith(u'\t') ? 1 : std::min(indentation(line), indentWidth)}, {}};
    });
}

Passage toggleTask(const Passage& lines) {
    const bool ticks = std::ranges::any_of(
        lines.text.split(u'\n'), [](const QString& line) { return listMarker(line).endsWith("[ ]"_L1); });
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
        const qsizetype present = isHeading(line) ? line.indexOf(u' ') : 0;
        return TextEdit{{0, present > 0 ? present + 1 : 0},
                        present == level ? QString() : QString(level, u'#') + u' '};
    });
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
