#include "app/editing/pasting.h"

#include "app/markdown/escaping.h"
#include "app/markdown/scanning.h"

#include <QRegularExpression>

namespace satchel {

std::optional<Cells> copiedCells(const QString& text) {
    static const QRegularExpression quoted(QStringLiteral(R"re(\G"((?:[^"]++|"")*+)"(?=[\t\n]|\z))re"));
    if (!text.contains(u'\t')) {
        return std::nullopt;
    }
    const QString all = text.endsWith(u'\n') ? text.chopped(1) : text;
    Cells cells(1);
    for (qsizetype at = 0; at <= all.size(); ++at) {
        const qsizetype start = std::exchange(at, markdown::findAny(all, at, u"\t\n"));
        QString cell = all.sliced(start, at - start);
        if (cell.startsWith(u'"')) {
            if (const auto match = quoted.match(all, start, QRegularExpression::NormalMatch,
                                                QRegularExpression::DontCheckSubjectStringMatchOption);
                match.hasMatch() && match.capturedView().contains(u'\n')) {
                cell = match.captured(1).replace(QLatin1StringView("\"\""), QLatin1StringView("\""));
                at = match.capturedEnd();
            }
        }
        cells.back() += asCellText(escapedForMarkdown(cell.trimmed(), Brackets::WhereTheyLink));
        if (at < all.size() && all[at] == u'\n') {
            cells.emplace_back();
        }
    }
    const auto isAsWide = [&cells](const QStringList& row) { return row.size() == cells.front().size(); };
    const auto isIndented = [](const QStringList& row) { return row.front().isEmpty(); };
    return std::ranges::all_of(cells, isAsWide) && !std::ranges::all_of(cells, isIndented)
               ? std::optional(cells)
               : std::nullopt;
}

std::optional<Rewrite> pasteAsLink(const Draft& draft, const QString& pasted) {
    static const QRegularExpression webAddress(QStringLiteral(R"(\A(?:https?://|mailto:)[^\s<>]+\z)"));
    const QString address = pasted.trimmed();
    const QString words = slice(draft.text, draft.selection).toString();
    if (isBlank(words) || words.contains(u'\n') || words.contains(webAddress) ||
        !address.contains(webAddress)) {
        return std::nullopt;
    }
    using enum markdown::Kind;
    for (const markdown::Element& element : draft.tree.elementsIn(draft.selection)) {
        constexpr std::array noProse{CodeBlock, FrontMatter, Definition, Code,     Maths, Html,
                                     Link,      Autolink,    Image,      WikiLink, Embed};
        if (element.range.begin < draft.selection.end && element.range.end > draft.selection.begin &&
            std::ranges::count(noProse, element.kind) > 0) {
            return std::nullopt;
        }
    }
    const bool hasBrackets = address.count(u'(') != address.count(u')');
    const QString link = QStringLiteral("[%1](%2)").arg(words, hasBrackets ? u'<' + address + u'>' : address);
    const qsizetype caret = draft.selection.begin + link.size();
    return Rewrite{{draft.selection, link}, {caret, caret}};
}

} // namespace satchel
