#include "ui/editor/markdown_highlighter.h"

#include "app/library/attachments.h"
#include "app/markdown/scanning.h"
#include "ui/editor/note_editor.h"
#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QScopedValueRollback>
#include <QTextDocument>

namespace satchel {
namespace {

using markdown::Kind;

QTextCharFormat coloured(const QColor& color) {
    QTextCharFormat format;
    format.setForeground(color);
    return format;
}

QTextCharFormat marker() {
    QTextCharFormat format = coloured(colors().quietText);
    format.setFontWeight(QFont::Normal);
    return format;
}

QTextCharFormat monospaced(const QFont& body) {
    static const QString family = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    QTextCharFormat format;
    format.setFontFamilies({family});
    format.setFontPointSize(body.pointSizeF() * 0.9);
    return format;
}

// How an element's text looks, apart from its markers.
QTextCharFormat formatOf(const markdown::Element& element, const QFont& body) {
    QTextCharFormat format;
    switch (element.kind) {
    case Kind::Heading:
        format.setFontPointSize(body.pointSizeF() * headingScales.at(element.number - 1));
        format.setFontWeight(QFont::DemiBold);
        break;
    case Kind::Quote:
    case Kind::Callout:
        format = coloured(colors().quietText);
        format.setFontItalic(true);
        break;
    case Kind::Emphasis:
        format.setFontItalic(true);
        break;
    case Kind::Strong:
        format.setFontWeight(QFont::Bold);
        break;
    case Kind::Strikethrough:
        format.setFontStrikeOut(true);
        break;
    case Kind::Highlight:
        format.setBackground(colors().warningTint);
        break;
    case Kind::Code:
        format = monospaced(body);
        format.setBackground(colors().code);
        break;
    // In a table, columns that are lined up in the text then look so. A ticked box is as wide as an empty
    // one.
    case Kind::CodeBlock:
    case Kind::FrontMatter:
    case Kind::Maths:
    case Kind::Table:
    case Kind::TaskBox:
        return monospaced(body);
    case Kind::Link:
    case Kind::Autolink:
    case Kind::Image:
    case Kind::WikiLink:
    case Kind::Embed:
    case Kind::Tag:
    case Kind::FootnoteReference:
    case Kind::CalloutType:
        return coloured(colors().accent);
    default:
        break;
    }
    return format;
}

} // namespace

MarkdownHighlighter::MarkdownHighlighter(NoteEditor& editor)
    : QSyntaxHighlighter(editor.document()), editor_(editor) {
    connect(document(), &QTextDocument::contentsChanged, this, &MarkdownHighlighter::restylePending);
}

void MarkdownHighlighter::restylePending() {
    if (const auto span = std::exchange(pending_, std::nullopt)) {
        const QScopedValueRollback restyling(restylesUpTo_, span->end);
        rehighlightBlock(document()->findBlock(static_cast<int>(span->begin)));
    }
}

void MarkdownHighlighter::highlightBlock(const QString& text) {
    // Qt goes on to the next line for as long as a line's state changes.
    if (currentBlock().position() + text.size() < restylesUpTo_) {
        setCurrentBlockState(currentBlockState() == 0 ? 1 : 0);
    }
    if (text.isEmpty() || text.size() > longestStyledLine) {
        return;
    }
    formats_.assign(text.size(), {});
    for (const markdown::Element& element : editor_.elementsOf(currentBlock())) {
        style(element, text);
    }
    for (auto run = formats_.begin(); run != formats_.end();) {
        const auto end =
            std::find_if(run, formats_.end(), [&](const QTextCharFormat& each) { return each != *run; });
        if (!run->isEmpty()) {
            setFormat(static_cast<int>(run - formats_.begin()), static_cast<int>(end - run), *run);
        }
        run = end;
    }
}

void MarkdownHighlighter::style(const markdown::Element& element, const QString& line) {
    const QFont body = document()->defaultFont();
    const qsizetype start = currentBlock().position();
    switch (element.kind) {
    case Kind::Text:
        merge({element.range.begin, element.content.begin}, marker());
        return;
    case Kind::Paragraph:
    case Kind::LineBreak:
    case Kind::List:
    case Kind::Row:
    case Kind::Cell:
        return;
    case Kind::Item:
    case Kind::Footnote:
        merge({element.range.begin, element.content.begin}, coloured(colors().accent));
        return;
    case Kind::Quote:
    case Kind::Callout:
        merge(element.range, formatOf(element, body));
        merge({start, start + markdown::skipAny(line, 0, u" \t>")}, marker());
        return;
    case Kind::TaskBox:
        merge({element.range.end, element.isSet ? start + line.size() : 0}, coloured(colors().quietText));
        merge(element.range, coloured(colors().accent));
        merge(element.content, formatOf(element, body));
        return;
    case Kind::Rule:
    case Kind::Html:
    case Kind::Definition:
        merge(element.range, marker());
        return;
    default:
        break;
    }
    merge(element.isInline() && element.kind != Kind::Tag ? element.content : element.range,
          formatOf(element, body));
    QTextCharFormat closing = marker();
    if (element.value.startsWith(Attachment::scheme) &&
        (element.kind == Kind::Link || element.kind == Kind::Image)) {
        // Nobody reads the id, and the attachment is shown below.
        closing.setFontPointSize(body.pointSizeF() * 0.7);
    }
    if (element.kind != Kind::Tag && element.kind != Kind::Table) {
        merge({element.range.begin, element.content.begin}, marker());
        merge({element.content.end, element.range.end}, closing);
    }
}

void MarkdownHighlighter::merge(Span span, const QTextCharFormat& added) {
    const qsizetype start = currentBlock().position();
    const qsizetype end = std::min<qsizetype>(span.end - start, std::ssize(formats_));
    QTextCharFormat former;
    QTextCharFormat merged = added;
    for (qsizetype at = std::max<qsizetype>(span.begin - start, 0); at < end; ++at) {
        if (formats_[at] != former) {
            former = formats_[at];
            merged = former;
            merged.merge(added);
        }
        formats_[at] = merged;
    }
}

} // namespace satchel
