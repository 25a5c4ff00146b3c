#pragma once

#include <QSyntaxHighlighter>

namespace satchel {

// Styles Markdown in place. The markers stay in the text, faded.
class MarkdownHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    // A longer line is data, not prose, and matching it on every keystroke would be felt.
    static constexpr qsizetype longestStyledLine = 10'000;

    using QSyntaxHighlighter::QSyntaxHighlighter;

    // Whether the paragraph is part of a fenced code block, its fences included.
    static bool isCode(const QTextBlock& block);

protected:
    void highlightBlock(const QString& text) override;

private:
    bool highlightFencedCode(const QString& text);
    void highlightLineStart(const QString& text);
    void highlightSpans(const QString& text);
    // Adds to the format that the text has already.
    void merge(qsizetype begin, qsizetype end, const QTextCharFormat& added);
};

} // namespace satchel
