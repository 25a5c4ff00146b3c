#pragma once

#include <QStringList>

#include <vector>

namespace satchel {

// Builds Markdown line by line. It collapses spaces as a browser does, escapes text, and opens a style only
// once there are words in it, so that no marker stands empty, beside a space or across lines.
class MarkdownWriter {
public:
    // What stands before and after styled words.
    struct Style {
        QString open;
        QString close;

        bool operator==(const Style&) const = default;
    };

    void addText(const QString& text);
    void addMarkdown(const QString& markdown);
    // At the start of a line, it makes the line a task.
    void addBox(bool isChecked);
    // Whole lines that are Markdown already, set apart by empty ones.
    void addBlock(const QString& lines);

    void breakLine();
    // These two add nothing where the line or the paragraph has ended already.
    void endLine();
    void endParagraph();
    // Also ends a line that holds only a box, which otherwise waits for its words.
    void endBlock();
    // For this line.
    void indent(int levels) { indent_ = levels; }

    void pushStyle(const Style& style) { styles_.push_back(style); }
    void popStyle() { styles_.pop_back(); }
    // The first line within starts with `marker`, and the others with `indent`.
    void pushContainer(const QString& marker, const QString& indent);
    void popContainer();
    // What the lines start with within their containers, such as a heading's signs.
    void setLead(const QString& lead);

    // Whether any Markdown was needed beyond text and line breaks.
    bool isFormatted() const { return isFormatted_; }
    QString finish();

private:
    struct Container {
        QString marker;
        QString indent;
        bool isStarted = false;
    };

    void append(const QString& markdown);
    void openStyles();
    void closeStyles(size_t kept);
    void writeLine(const QString& line);

    QString output_;
    QString line_;
    QString lead_;
    QString box_;
    QString space_;
    bool startsWithText_ = false;
    int emptyLines_ = 0;
    int indent_ = 0;
    int taskLevels_ = 0;
    std::vector<Style> styles_;
    std::vector<Style> opened_;
    // What closes each of those, as it was written.
    QStringList closers_;
    std::vector<Container> containers_;
    bool isFormatted_ = false;
};

// With a fence that the code does not hold.
QString fenced(const QString& code, const QString& language = {});
QString codeSpan(const QString& code);
// Markdown that reads as this text within a table.
QString textForCell(const QString& text);
// The first row is the head. The cells are Markdown, and may hold bars and line breaks.
QString markdownTable(const std::vector<QStringList>& rows);

} // namespace satchel
