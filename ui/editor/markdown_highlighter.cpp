#include "ui/editor/markdown_highlighter.h"

#include "app/writing/markdown_text.h"
#include "sync/merge/markdown_lines.h"
#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QTextDocument>

namespace satchel {
namespace {

// A paragraph's state says which fence is open after it.
bool isFenceOpen(int state) {
    return static_cast<OpenFence>(state) != OpenFence::None;
}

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

} // namespace

bool MarkdownHighlighter::isCode(const QTextBlock& block) {
    return isFenceOpen(block.userState()) || isFenceOpen(block.previous().userState());
}

void MarkdownHighlighter::highlightBlock(const QString& text) {
    if (!highlightFencedCode(text) && text.size() <= longestStyledLine) {
        if (isTableRow(text)) {
            // So that columns which are lined up in the text look so.
            merge(0, text.size(), monospaced(document()->defaultFont()));
        }
        highlightLineStart(text);
        highlightSpans(text);
    }
}

bool MarkdownHighlighter::highlightFencedCode(const QString& text) {
    const int before = previousBlockState();
    const int after = static_cast<int>(fenceAfter(static_cast<OpenFence>(before), text));
    setCurrentBlockState(after);
    if (!isFenceOpen(before) && !isFenceOpen(after)) {
        return false;
    }
    QTextCharFormat code = monospaced(document()->defaultFont());
    if (before != after) {
        code.merge(marker());
    }
    setFormat(0, static_cast<int>(text.size()), code);
    return true;
}

void MarkdownHighlighter::highlightLineStart(const QString& text) {
    static const QRegularExpression start(
        uR"(^(?:(?<heading>#{1,6}) |(?<quote>>)|(?<rule>(?:-{3,}|\*{3,}|_{3,})\s*$)|\s*(?:[-*+]|\d{1,9}[.)]) (?:\[(?<box>[ xX])\])?))"_s);
    const auto match = start.match(text);
    if (!match.hasMatch()) {
        return;
    }
    QTextCharFormat line;
    if (const qsizetype level = match.capturedLength(u"heading"); level > 0) {
        line.setFontPointSize(document()->defaultFont().pointSizeF() * headingScales.at(level - 1));
        line.setFontWeight(QFont::DemiBold);
    } else if (match.hasCaptured(u"quote")) {
        line = coloured(colors().quietText);
        line.setFontItalic(true);
    } else if (match.captured(u"box").toLower() == u'x') {
        line = coloured(colors().quietText);
    }
    merge(0, text.size(), line);
    const bool isListItem =
        !match.hasCaptured(u"heading") && !match.hasCaptured(u"quote") && !match.hasCaptured(u"rule");
    merge(0, match.capturedEnd(), isListItem ? coloured(colors().accent) : marker());
    if (match.hasCaptured(u"box")) {
        // So that a ticked box is as wide as an empty one.
        merge(match.capturedStart(u"box"), match.capturedEnd(u"box"), monospaced(document()->defaultFont()));
    }
}

void MarkdownHighlighter::highlightSpans(const QString& text) {
    // Each alternative names the text between its markers. The first to start wins, so code hides the rest.
    static const QRegularExpression span(
        uR"(`(?<code>[^`]+)`)"
        uR"(|(?|\[\[(?<link>[^\[\]]+)\]\]|!?\[(?<link>(?:[^\[\]\\]|\\.)*+)\]\([^()]*\)))"
        uR"(|(?<url>\bhttps?://[^\s<>]*[^\s<>.,;:!?)]))"
        uR"(|\*\*\*(?<both>[^*\s][^*]*)\*\*\*)"
        uR"(|(?|\*\*(?<bold>[^*\s][^*]*)\*\*|\b__(?<bold>[^_\s][^_]*)__\b))"
        uR"(|(?|\*(?<italic>[^*\s][^*]*)(?<!\s)\*|\b_(?<italic>[^_\s][^_]*)_\b))"
        uR"(|~~(?<struck>[^~]+)~~)"_s);
    for (const auto& match : span.globalMatch(text)) {
        QTextCharFormat inner;
        if (match.hasCaptured(u"code")) {
            inner = monospaced(document()->defaultFont());
            inner.setBackground(colors().code);
        } else if (match.hasCaptured(u"link") || match.hasCaptured(u"url")) {
            inner = coloured(colors().accent);
        } else if (match.hasCaptured(u"struck")) {
            inner.setFontStrikeOut(true);
        }
        if (match.hasCaptured(u"bold") || match.hasCaptured(u"both")) {
            inner.setFontWeight(QFont::Bold);
        }
        if (match.hasCaptured(u"italic") || match.hasCaptured(u"both")) {
            inner.setFontItalic(true);
        }
        const int group = match.lastCapturedIndex();
        merge(match.capturedStart(), match.capturedStart(group), marker());
        merge(match.capturedStart(group), match.capturedEnd(group), inner);
        QTextCharFormat closing = marker();
        if (QStringView(text).sliced(match.capturedEnd(group)).startsWith(u"](attachment:")) {
            // Nobody reads the id, and the attachment is shown below.
            closing.setFontPointSize(document()->defaultFont().pointSizeF() * 0.7);
        }
        merge(match.capturedEnd(group), match.capturedEnd(), closing);
    }
}

void MarkdownHighlighter::merge(qsizetype begin, qsizetype end, const QTextCharFormat& added) {
    QTextCharFormat merged = format(static_cast<int>(begin));
    merged.merge(added);
    setFormat(static_cast<int>(begin), static_cast<int>(end - begin), merged);
}

} // namespace satchel
