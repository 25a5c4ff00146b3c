#include "app/editing/hidden_marks.h"

#include "app/editing/table_edits.h"
#include "app/markdown/cells.h"
#include "app/markdown/scanning.h"

#include <set>

namespace satchel {
namespace {

using markdown::Element;
using markdown::Kind;

// The stretches of a table or of front matter that hold it together, as far as the span reaches.
void addHiddenMarks(const Draft& draft, const Element& block, Span span, std::vector<Span>& marks) {
    const QStringView text = draft.text;
    if (block.kind == Kind::FrontMatter) {
        marks.push_back({0, block.content.begin});
        marks.push_back({block.content.end - 1, block.range.end + 1});
        return;
    }
    const qsizetype first = markdown::lineStart(text, block.range.begin);
    const qsizetype dashes = markdown::nextLine(text, first);
    qsizetype done = span.begin < first && !isLineStart(text, span.begin) ? first - 1 : first;
    for (qsizetype start = std::max(first, markdown::lineStart(text, span.begin));
         start < std::min(block.range.end, span.end + 1); start = markdown::nextLine(text, start)) {
        const Span line{start, markdown::lineEnd(text, start)};
        for (const Span cell : start == dashes ? std::vector<Span>()
                                               : markdown::cellsOf(text, line, draft.tree.elementsIn(line))) {
            const Span content = markdown::cellContent(text, cell);
            const qsizetype caret = draft.selection.begin;
            // Spaces that have just been typed are shown up to the caret.
            const bool hasCaret = draft.selection.size() == 0 && caret >= cell.begin && caret <= cell.end;
            marks.push_back({done, hasCaret ? std::min(content.begin, caret) : content.begin});
            done = hasCaret ? std::max(content.end, caret) : content.end;
        }
    }
    // Without a blank line below it, the next paragraph would be a row.
    marks.push_back({done, block.range.end + (markdown::charAt(text, block.range.end + 1) == u'\n' ? 2 : 1)});
}

bool areMarksShown(const Draft& draft, const Element& block) {
    const qsizetype caret = draft.selection.begin;
    if (draft.selection.size() > 0 || caret < block.range.begin || caret > block.range.end) {
        return false;
    }
    return block.kind == Kind::Table ? !cellAt(draft)
                                     : caret < block.content.begin || caret >= block.content.end;
}

QString hiddenMarksIn(const Draft& draft, Span span) {
    std::vector<Span> marks;
    std::set<qsizetype> seen;
    for (const qsizetype end : {span.begin, span.end}) {
        for (const Element& block : draft.tree.elementsIn({std::max<qsizetype>(end - 2, 0), end + 1})) {
            const bool isWhollySelected = span.begin <= block.range.begin && block.range.end <= span.end;
            if ((block.kind == Kind::Table || block.kind == Kind::FrontMatter) && !isWhollySelected &&
                !areMarksShown(draft, block) && seen.insert(block.range.begin).second) {
                addHiddenMarks(draft, block, span, marks);
            }
        }
    }
    QString kept;
    for (const Span each : marks) {
        if (const Span within{std::max(each.begin, span.begin), std::min(each.end, span.end)};
            within.size() > 0) {
            kept += slice(draft.text, within);
            span.begin = within.end;
        }
    }
    return kept;
}

Rewrite replaceInCell(const Draft& draft, Span span, const QString& typed) {
    const QStringView text = draft.text;
    // Half of an escaped bar would leave the other half to divide the cell.
    const auto splitsEscape = [text](qsizetype at) {
        return at > 0 && text.sliced(at - 1).startsWith(u"\\|");
    };
    span = {span.begin - (splitsEscape(span.begin) ? 1 : 0), span.end + (splitsEscape(span.end) ? 1 : 0)};
    const QChar before = markdown::charAt(text, span.begin - 1);
    const QString written = before == u'\\' && typed == u'|' ? typed : asCellText(typed);
    QString kept = hiddenMarksIn(draft, span);
    // A backslash would hide the bar after it.
    if ((written.isEmpty() ? before : written.back()) == u'\\' &&
        (kept.isEmpty() ? markdown::charAt(text, span.end) : kept.front()) == u'|') {
        kept.prepend(u' ');
    }
    const qsizetype caret = span.begin + written.size();
    return {{span, written + kept}, {caret, caret}};
}

} // namespace

std::optional<Rewrite> replaceAroundHiddenMarks(const Draft& draft, Span span, const QString& text) {
    const qsizetype start = draft.selection.begin;
    if (cellAt({draft.text, draft.tree, {start, start}})) {
        return replaceInCell(draft, span, text);
    }
    const bool isBelowTable = span.size() == 0 && start > 0 && isLineStart(draft.text, start) &&
                              markdown::isBlankLine(draft.text, start) &&
                              Draft{draft.text, draft.tree, {start - 1, start - 1}}.enclosing(Kind::Table);
    const bool startsParagraph =
        isBelowTable && !text.isEmpty() && !text.startsWith(u'|') && !text.startsWith(u'\n');
    const QString kept = hiddenMarksIn(draft, span);
    const qsizetype caret = span.begin + text.size() + (startsParagraph ? 1 : 0);
    return startsParagraph || !kept.isEmpty()
               ? std::optional(Rewrite{{span, startsParagraph ? u'\n' + text : text + kept}, {caret, caret}})
               : std::nullopt;
}

} // namespace satchel
