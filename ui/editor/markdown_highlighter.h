#pragma once

#include "app/markdown/tree.h"

#include <QSyntaxHighlighter>

#include <optional>

namespace satchel {

class NoteEditor;

// Styles an editor's Markdown in place, from its tree. The markers stay in the text, faded.
class MarkdownHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    // A longer line is data, not prose, and styling it on every keystroke would be felt.
    static constexpr qsizetype longestStyledLine = 10'000;

    explicit MarkdownHighlighter(NoteEditor& editor);

    // For text that the next change of the document does not touch, and yet makes something else.
    void restyleAfterChange(Span span) { pending_ = span; }

protected:
    void highlightBlock(const QString& text) override;

private:
    void restylePending();
    void style(const markdown::Element& element, const QString& line);
    // Adds to the formats that this part of the document has in the current line.
    void merge(Span span, const QTextCharFormat& added);

    NoteEditor& editor_;
    std::optional<Span> pending_;
    qsizetype restylesUpTo_ = 0;
    // Of the current line, by character.
    std::vector<QTextCharFormat> formats_;
};

} // namespace satchel
