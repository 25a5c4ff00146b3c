#include "sync/merge/outline.h"

#include "sync/diff/lines.h"
#include "sync/diff/unicode.h"
#include "sync/merge/markdown_lines.h"
#include "sync/merge/table_rows.h"

#include <optional>

namespace satchel::merging {
namespace {

constexpr Offset codeIndentation = 4;
// Deeper markers count as text, which bounds the work for each line.
constexpr size_t deepestNesting = 40;

// A place in a line. It always stands past any white space.
class LineCursor {
public:
    explicit LineCursor(TextView line) : rest_(trimmedEnd(line)) { skip(0); }

    TextView rest() const { return rest_; }
    // The columns of white space before it that no container has taken.
    Offset indent() const { return column_ - taken_; }
    Offset taken() const { return taken_; }
    void take(Offset columns) { taken_ += columns; }

    // Takes a marker, and the white space after it that belongs to it.
    void takeMarker(Offset length, Offset mostSpace) {
        taken_ = column_ + length;
        skip(length);
        take(indent() > mostSpace || rest_.empty() ? 1 : indent());
    }

private:
    void skip(Offset length) {
        column_ += length;
        for (rest_ = rest_.from(length); rest_.starts_with(u' ') || rest_.starts_with(u'\t');
             rest_.remove_prefix(1)) {
            column_ += rest_.front() == u' ' ? 1 : codeIndentation - column_ % codeIndentation;
        }
    }

    TextView rest_;
    Offset column_ = 0;
    Offset taken_ = 0;
};

bool isUnderline(TextView text) {
    return text.size() > 1 && (text.startOf(u"=") == text || text.startOf(u"-") == text);
}

bool isFootnoteDefinition(TextView text) {
    return text.starts_with(u"[^") && text.contains(u']') && text.from(text.indexOf(u']')).starts_with(u"]:");
}

// The padding in a table says nothing.
Fingerprint fingerprintOfLine(TextView line, LineKind kind) {
    if (kind != LineKind::Row && !isTableRow(line)) {
        return fingerprintOf(trimmed(line));
    }
    Text bare(line);
    std::erase_if(bare, isSpace);
    return fingerprintOf(bare);
}

// Follows CommonMark's blocks, line by line.
class Scanner {
public:
    Scanner(TextView text, std::vector<Line>& lines) : text_(text), lines_(lines) {}

    // Returns whether something is left open.
    bool run() && {
        lines_.reserve(text_.count(u'\n') + 1);
        const Offset frontMatter = frontMatterLength(text_);
        forEachLine(text_, [&](TextView line) {
            const Span span = text_.spanOf(line);
            if (isBlank(line)) {
                takeBlankLine();
                return;
            }
            const Offset marker = span.begin + marginOf(line).size();
            lines_.push_back({span, marker, marker, nowhere, std::ssize(lines_)});
            if (span.begin < frontMatter) {
                lines_.back().kind = LineKind::Property;
                lines_.back().block = 0;
            } else {
                takeLine(LineCursor(line));
            }
        });
        return literal_.has_value();
    }

private:
    // A quote, or an item or a footnote with the indentation of its content.
    struct Container {
        Offset width = 0;
        Offset line = nowhere;

        bool isQuote() const { return width == 0; }
    };
    // Lines that are taken as they are, up to a closing mark.
    struct Literal {
        LineKind kind;
        TextView closer;
    };
    enum class Leaf { None, Paragraph, Table };

    void takeBlankLine() {
        leaf_ = Leaf::None;
        const auto quote = std::ranges::find_if(containers_, &Container::isQuote);
        if (quote != containers_.end()) {
            containers_.erase(quote, containers_.end());
            literal_.reset();
        }
    }

    size_t continueContainers(LineCursor& cursor) const {
        size_t count = 0;
        for (const Container& container : containers_) {
            if (container.isQuote() && cursor.indent() < codeIndentation && cursor.rest().starts_with(u'>')) {
                cursor.takeMarker(1, 1);
            } else if (!container.isQuote() &&
                       (cursor.indent() >= container.width || cursor.rest().empty())) {
                cursor.take(container.width);
            } else {
                break;
            }
            ++count;
        }
        return count;
    }

    void takeLine(LineCursor cursor) {
        const size_t continued = continueContainers(cursor);
        const bool isInAll = continued == containers_.size();
        if (literal_ && isInAll) {
            continueLiteral(cursor);
            return;
        }
        literal_.reset();
        if (continueLeaf(cursor, isInAll)) {
            return;
        }
        containers_.resize(continued);
        Line& line = lines_.back();
        const auto item =
            std::ranges::find_if_not(containers_.rbegin(), containers_.rend(), &Container::isQuote);
        line.parent = item != containers_.rend() ? item->line
                      : headings_.empty()        ? nowhere
                                                 : headings_.back().second;
        const bool isItem = openContainers(cursor);
        startLeaf(cursor);
        if (isItem) {
            line.kind = LineKind::Item;
            line.content += listMarker(text_.slice({line.marker, line.span.end})).size();
        }
    }

    void continueBlock(LineKind kind) {
        const Line& above = lines_.end()[-2];
        lines_.back().kind = kind;
        lines_.back().block = above.block;
        lines_.back().parent = above.kind == LineKind::Item ? above.block : above.parent;
    }

    void continueLiteral(const LineCursor& cursor) {
        const auto [kind, closer] = *literal_;
        const TextView rest = cursor.rest();
        const bool closes = kind == LineKind::Code
                                ? cursor.indent() < codeIndentation && rest.starts_with(closer) &&
                                      rest.startOf(closer.upTo(1)) == rest
                                : rest.contains(closer);
        continueBlock(closes && kind == LineKind::Code ? LineKind::Fence : kind);
        if (closes) {
            literal_.reset();
        }
    }

    bool continueLeaf(const LineCursor& cursor, bool isInAll) {
        const TextView rest = cursor.rest();
        if (leaf_ == Leaf::None || rest.empty()) {
            return false;
        }
        Line& above = lines_.end()[-2];
        const bool isIndented = cursor.indent() >= codeIndentation;
        if (leaf_ == Leaf::Paragraph && isInAll && !isIndented && above.kind == LineKind::Prose) {
            if (startsTable(text_.slice(above.span), rest)) {
                above.kind = LineKind::Row;
                above.block = std::ssize(lines_) - 2;
                leaf_ = Leaf::Table;
                continueBlock(LineKind::Row);
                return true;
            }
            if (isUnderline(rest)) {
                leaf_ = Leaf::None;
                continueBlock(LineKind::Underline);
                return true;
            }
        }
        const bool interrupts =
            !isIndented && (bulletLength(rest) > 0 || headingLevel(rest) > 0 || isRule(rest) ||
                            rest.starts_with(u'>') || isFootnoteDefinition(rest) || literalOpenedBy(rest));
        if (interrupts || (leaf_ == Leaf::Table && !isInAll)) {
            return false;
        }
        continueBlock(leaf_ == Leaf::Table ? LineKind::Row : LineKind::Prose);
        return true;
    }

    // Returns whether an item is among them.
    bool openContainers(LineCursor& cursor) {
        bool isItem = false;
        while (cursor.indent() < codeIndentation && containers_.size() < deepestNesting) {
            const Offset bullet = bulletLength(cursor.rest());
            if (cursor.rest().starts_with(u'>')) {
                cursor.takeMarker(1, 1);
                containers_.emplace_back();
            } else if (bullet > 0 && !isRule(cursor.rest())) {
                const Offset start = cursor.taken();
                cursor.takeMarker(bullet, codeIndentation);
                containers_.push_back({cursor.taken() - start, std::ssize(lines_) - 1});
                isItem = true;
            } else {
                if (isFootnoteDefinition(cursor.rest())) {
                    containers_.push_back({codeIndentation, std::ssize(lines_) - 1});
                }
                break;
            }
        }
        return isItem;
    }

    static std::optional<Literal> literalOpenedBy(TextView text) {
        if (!TextView(u"`~$%<").contains(text.front())) {
            return std::nullopt;
        }
        if (const TextView fence = fenceOf(text); !fence.empty()) {
            return Literal{LineKind::Code, fence};
        }
        for (const auto& [opener, literal] : {std::pair(u"$$", Literal{LineKind::Formula, u"$$"}),
                                              std::pair(u"%%", Literal{LineKind::Comment, u"%%"}),
                                              std::pair(u"<!--", Literal{LineKind::Comment, u"-->"})}) {
            if (text.starts_with(opener) && !text.from(2).contains(literal.closer)) {
                return literal;
            }
        }
        return std::nullopt;
    }

    void startLeaf(const LineCursor& cursor) {
        Line& line = lines_.back();
        const TextView rest = cursor.rest();
        leaf_ = Leaf::None;
        if (rest.empty()) {
            return;
        }
        if (cursor.indent() >= codeIndentation) {
            line.kind = LineKind::IndentedCode;
        } else if (literal_ = literalOpenedBy(rest); literal_) {
            line.kind = literal_->kind == LineKind::Code ? LineKind::Fence : literal_->kind;
        } else if (const int level = headingLevel(rest); level > 0) {
            line.kind = LineKind::Heading;
            if (containers_.empty()) {
                std::erase_if(headings_, [level](const auto& open) { return open.first >= level; });
                line.parent = headings_.empty() ? nowhere : headings_.back().second;
                headings_.emplace_back(level, line.block);
            }
        } else if (isRule(rest)) {
            line.kind = LineKind::Rule;
        } else {
            leaf_ = Leaf::Paragraph;
        }
    }

    TextView text_;
    std::vector<Line>& lines_;
    std::vector<Container> containers_;
    // The level and the line of each that is open.
    std::vector<std::pair<int, Offset>> headings_;
    std::optional<Literal> literal_;
    Leaf leaf_ = Leaf::None;
};

} // namespace

Outline::Outline(Text text) : text_(std::move(text)), endsOpen_(Scanner(text_, lines_).run()) {}

TextView Outline::gapAbove(Offset line) const {
    return text().slice({line == 0 ? 0 : lines_[line - 1].span.end,
                         line == size() ? text().size() : lines_[line].span.begin});
}

Span Outline::blockAround(Offset line) const {
    Span block{lines_[line].block, line + 1};
    if (block.end < size() && lines_[block.end].block == block.begin) {
        block.end = std::ranges::upper_bound(lines_, block.begin, {}, &Line::block) - lines_.begin();
    }
    return block;
}

// A line such as "### Notes" or a fence has many like it. So it is known first by its block and all that this
// stands under, then by its block, and only then by its own words.
std::span<const Comparable> Outline::comparables() const {
    comparables_.reserve(lines_.size());
    while (comparables_.size() < lines_.size()) {
        const Span block = blockAround(std::ssize(comparables_));
        const Line& first = lines_[block.begin];
        Fingerprint whole = fingerprintOf(markerAt(block.begin), static_cast<Fingerprint>(first.kind));
        // Only the first key tells blocks apart that differ in their spacing.
        Fingerprint spacing = 0;
        for (Offset line = block.begin; line < block.end; ++line) {
            spacing = chained(spacing, lines_[line].span.size());
            // An item is still known when it has become code or a property's value.
            const TextView words =
                contentOf(line).from(lines_[line].isLiteral() ? listMarker(contentOf(line)).size() : 0);
            const bool hasWords = lines_[line].kind != LineKind::Fence && hasLettersOrNumbers(words);
            comparables_.push_back(
                {{0, 0, fingerprintOfLine(words, lines_[line].kind)}, hasWords ? words : TextView()});
            whole = chained(whole, comparables_.back().keys[2]);
        }
        const Fingerprint context = first.parent == nowhere ? 0 : comparables_[first.parent].keys[0];
        for (Offset line = block.begin; line < block.end; ++line) {
            comparables_[line].keys[1] = chained(whole, line - block.begin);
            comparables_[line].keys[0] = chained(chained(context, spacing), comparables_[line].keys[1]);
        }
    }
    return comparables_;
}

Offset frontMatterLength(TextView text) {
    const auto lineAt = [text](Offset at) { return trimmedEnd(text.slice({at, endOfLine(text, at)})); };
    if (!text.starts_with(u"---") || lineAt(0) != u"---") {
        return 0;
    }
    const Offset first = endOfLine(text, 0);
    // Otherwise it is a rule, with prose below it.
    const bool hasKey =
        lineAt(first).contains(u": ") || lineAt(first).ends_with(u':') || lineAt(first).starts_with(u'#');
    for (Offset at = first; at < text.size() && (hasKey || at == first); at = endOfLine(text, at)) {
        if (lineAt(at) == u"---" || lineAt(at) == u"...") {
            return endOfLine(text, at);
        }
    }
    return 0;
}

} // namespace satchel::merging
