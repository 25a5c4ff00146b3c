#pragma once

#include "sync/diff/matching.h"

namespace satchel::merging {

enum class LineKind : char {
    Prose,
    Heading,
    Underline,
    Item,
    Rule,
    Row,
    Fence,
    Code,
    IndentedCode,
    Formula,
    Comment,
    Property
};

// A line that is not blank.
struct Line {
    // With its line break.
    Span span;
    // Past the margin, and past an item's marker and box as well.
    Offset marker = 0;
    Offset content = 0;
    // The item that it stands in, or else the heading that it stands under.
    Offset parent = nowhere;
    // The first line of its paragraph, table or code.
    Offset block = 0;
    LineKind kind = LineKind::Prose;

    bool isLiteral() const { return kind > LineKind::Row; }
};

// As much of a note's structure as a merge has to know. It does without the parser that shows notes, whose
// results change with its version.
class Outline {
public:
    // A text with more lines is merged as plain text, which takes less memory.
    static bool fits(TextView text) { return text.count(u'\n') <= 400'000; }

    explicit Outline(Text text);
    Outline(const Outline&) = delete;
    Outline& operator=(const Outline&) = delete;

    TextView text() const { return text_; }
    Offset size() const { return std::ssize(lines_); }
    const Line& operator[](Offset line) const { return lines_[line]; }
    // Whether it ends within code, a formula or a comment.
    bool endsOpen() const { return endsOpen_; }

    // From the start of the first of these lines to the end of the last.
    Span spanOf(Span lines) const { return {lines_[lines.begin].span.begin, lines_[lines.end - 1].span.end}; }
    TextView textOf(Span lines) const { return text().slice(spanOf(lines)); }
    TextView textOf(Offset line) const { return text().slice(lines_[line].span); }
    TextView marginAt(Offset line) const {
        return text().slice({lines_[line].span.begin, lines_[line].marker});
    }
    // An item's bullet or number, and its box.
    TextView markerAt(Offset line) const { return text().slice({lines_[line].marker, lines_[line].content}); }
    TextView contentOf(Offset line) const {
        return text().slice({lines_[line].content, lines_[line].span.end});
    }
    // The blank lines above a line, or at the end for size().
    TextView gapAbove(Offset line) const;
    Span blockAround(Offset line) const;

    std::span<const Comparable> comparables() const;

private:
    Text text_;
    std::vector<Line> lines_;
    bool endsOpen_ = false;
    // Made when first asked for.
    mutable std::vector<Comparable> comparables_;
};

// The length of the front matter with both its rules, or 0.
Offset frontMatterLength(TextView text);

} // namespace satchel::merging
