#include "app/editing/list_edits.h"

#include "app/editing/numbering.h"
#include "app/markdown/scanning.h"

#include <QRegularExpression>

#include <ranges>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;
using markdown::Kind;
using markdown::Node;

// Items side by side in one list.
struct Siblings {
    Span lines(QStringView text) const {
        return {markdown::lineStart(text, items.front().range.begin),
                markdown::lineEnd(text, items.back().range.end)};
    }

    std::span<const Node> items;
    // The items before and after them, and the one that holds their list.
    const Node* previous = nullptr;
    const Node* next = nullptr;
    const Node* parent = nullptr;
    int quotes = 0;
};

// The deepest that hold all of the lines.
std::optional<Siblings> siblingsIn(const Node& node, Span lines, const Node* parent = nullptr,
                                   int quotes = 0) {
    const auto touches = [lines](const Node& each) {
        return !each.isInline() && each.range.begin <= lines.end && each.range.end >= lines.begin;
    };
    const auto first = std::ranges::find_if(node.children, touches);
    const std::span<const Node> touched(first, std::find_if_not(first, node.children.end(), touches));
    const bool isQuote = node.kind == Kind::Quote || node.kind == Kind::Callout;
    auto found = touched.size() != 1 ? std::nullopt
                                     : siblingsIn(*first, lines,
                                                  node.kind == Kind::Item ? &node
                                                  : isQuote               ? nullptr
                                                                          : parent,
                                                  quotes + (isQuote ? 1 : 0));
    if (found && !found->previous && first->kind == Kind::List &&
        found->items.data() == first->children.data() && first != node.children.begin() &&
        first[-1].kind == Kind::List) {
        // Another marker starts another list.
        found->previous = &first[-1].children.back();
    }
    if (found || node.kind != Kind::List || touched.empty() || first->kind != Kind::Item) {
        return found;
    }
    return Siblings{touched, first == node.children.begin() ? nullptr : &first[-1],
                    &touched.back() == &node.children.back() ? nullptr : &touched.back() + 1, parent, quotes};
}

// The spaces that follow the markers of so many quotes.
Span indentOf(QStringView text, qsizetype position, int quotes) {
    qsizetype start = markdown::lineStart(text, position);
    for (; quotes > 0; --quotes) {
        if (const qsizetype sign = markdown::skipAny(text, start, u" \t");
            markdown::charAt(text, sign) == u'>') {
            start = sign + (markdown::charAt(text, sign + 1) == u' ' ? 2 : 1);
        }
    }
    return {start, markdown::skipAny(text, start, u" \t")};
}

Span markerOf(const Node& item) {
    return {item.range.begin, item.content.begin};
}

// Collects edits of a passage in any order, and makes them.
class Edits {
public:
    explicit Edits(Passage passage) : passage_(std::move(passage)) {}

    QString textOf(Span span) const { return slice(passage_.text, span).toString(); }
    QString indentText(const Node& item, int quotes) const {
        return textOf(indentOf(passage_.text, item.range.begin, quotes));
    }

    void add(Span replaced, const QString& text) { edits_.push_back({replaced, text}); }

    void restartCount(const Node& item) {
        if (passage_.text[item.range.begin].isDigit()) {
            add({item.range.begin, item.content.begin - 1}, u"1"_s);
        }
    }

    void shift(const Siblings& siblings, const QString& indent) {
        const QString former = indentText(siblings.items.front(), siblings.quotes);
        const Span lines = siblings.lines(passage_.text);
        for (qsizetype line = lines.begin; line < lines.end; line = markdown::nextLine(passage_.text, line)) {
            const Span present = indentOf(passage_.text, line, siblings.quotes);
            if (!markdown::isBlankLine(passage_.text, present.end)) {
                add({present.begin, present.begin + std::min(present.size(), former.size())}, indent);
            }
        }
    }

    Passage made() && {
        std::ranges::sort(edits_, std::greater(), [](const TextEdit& edit) {
            return std::pair(edit.replaced.begin, edit.replaced.end);
        });
        for (const TextEdit& edit : edits_) {
            passage_.apply(edit);
        }
        return passage_;
    }

private:
    Passage passage_;
    std::vector<TextEdit> edits_;
};

Passage indented(const Passage& list, const Siblings& siblings) {
    // Enough to nest under a bullet or a number alike.
    constexpr qsizetype usualIndent = 4;
    if (siblings.previous == nullptr) {
        return list;
    }
    Edits edits(list);
    const Node& above = *siblings.previous;
    if (!above.children.empty() && above.children.back().kind == Kind::List) {
        edits.shift(siblings, edits.indentText(above.children.back().children.back(), siblings.quotes));
    } else {
        edits.shift(siblings, edits.indentText(above, siblings.quotes) +
                                  (list.text.contains("\n\t"_L1)
                                       ? u"\t"_s
                                       : QString(std::max(usualIndent, markerOf(above).size() + 1), u' ')));
    }
    edits.restartCount(siblings.items.front());
    return std::move(edits).made();
}

Passage outdented(const Passage& list, const Siblings& siblings) {
    if (siblings.parent == nullptr) {
        return list;
    }
    Edits edits(list);
    edits.shift(siblings, edits.indentText(*siblings.parent, siblings.quotes));
    for (const Node& item : siblings.items) {
        edits.add(markerOf(item), edits.textOf(markerOf(*siblings.parent)));
    }
    if (siblings.next != nullptr) {
        // It now starts a list within the last of them.
        edits.restartCount(*siblings.next);
    }
    return std::move(edits).made();
}

Passage moved(const Passage& list, const Siblings& siblings, Direction direction) {
    const Node* other = direction == Direction::Backward ? siblings.previous : siblings.next;
    return other == nullptr
               ? list
               : exchanged(list, siblings.lines(list.text), Siblings{{other, 1}}.lines(list.text));
}

std::optional<Rewrite> onItems(const Draft& draft,
                               const std::function<Passage(const Passage&, const Siblings&)>& edit) {
    const Span selected = draft.selectedLines();
    const Span lines = withWholeLists(draft, selected);
    const Passage list = Passage::of(draft, lines);
    const Node root = draft.enclosing(Kind::Item) ? markdown::parse(list.text) : Node();
    const auto siblings = siblingsIn(root, {selected.begin - lines.begin, selected.end - lines.begin});
    return siblings ? std::optional(renumbered(list, edit(list, *siblings)).replacing(draft, lines))
                    : std::nullopt;
}

// A blank line has to follow, or what is typed next would still belong to the item or the quote above.
Rewrite endList(const Draft& draft, const QString& quotes) {
    const Span line = draft.selectedLines();
    const bool followsText =
        line.begin > 0 && !markdown::isBlankLine(draft.text, markdown::lineStart(draft.text, line.begin - 1));
    const QString text = followsText ? quotes.trimmed() + u'\n' + quotes : quotes;
    return {{line, text}, {line.begin + text.size(), line.begin + text.size()}};
}

} // namespace

Span withWholeLists(const Draft& draft, Span span) {
    const auto orNothing = [](const std::optional<markdown::Element>& block) {
        return block.value_or(markdown::Element{.range = {-1, -1}});
    };
    span = markdown::wholeLines(draft.text, span);
    markdown::Element first = orNothing(draft.tree.blockFrom(span.begin));
    markdown::Element last = orNothing(draft.tree.blockFrom(markdown::lineStart(draft.text, span.end)));
    const qsizetype end = span.end;
    for (bool joins = first.range.begin >= 0 && first.range.begin <= end; joins;) {
        span.begin = std::min(span.begin, first.range.begin);
        joins = std::exchange(first, orNothing(draft.tree.blockBefore(span.begin))).kind == Kind::Item &&
                first.kind == Kind::Item;
    }
    for (bool joins = last.range.begin >= 0 && last.range.begin <= end; joins;) {
        span.end = std::max(span.end, last.range.end);
        joins = std::exchange(last, orNothing(draft.tree.blockFrom(span.end + 1))).kind == Kind::Item &&
                last.kind == Kind::Item;
    }
    return markdown::wholeLines(draft.text, span);
}

std::optional<Rewrite> continueList(const Draft& draft) {
    static const QRegularExpression start(
        uR"(\A(?<quotes>(?:[ \t]*> ?)*)[ \t]*(?:(?<marker>[-*+]|\d{1,9}[.)]) (?<box>\[[ xX]\] )?)?)"_s);
    const Span line = draft.selectedLines();
    const auto match = start.match(slice(draft.text, line).left(1000).toString());
    const bool isItem = match.hasCaptured(u"marker") && draft.enclosing(Kind::Item);
    const bool isQuote = match.capturedLength(u"quotes") > 0;
    const qsizetype prefixEnd = line.begin + match.capturedEnd();
    const bool goesOn = isItem || isQuote || (prefixEnd > line.begin && draft.enclosing(Kind::Item));
    if (draft.selection.size() > 0 || draft.selection.begin < prefixEnd || !goesOn) {
        return std::nullopt;
    }
    if (isBlank(slice(draft.text, {prefixEnd, line.end}))) {
        const auto outer = isItem ? outdentItems(draft) : std::nullopt;
        const QString quotes = match.captured(u"quotes");
        return outer && outer->edit.replaced.size() > 0
                   ? *outer
                   : endList(draft,
                             isItem ? quotes : quotes.left(std::max<qsizetype>(quotes.lastIndexOf(u'>'), 0)));
    }
    // The copied number is counted on afterwards.
    const QString next =
        match.hasCaptured(u"box") ? match.captured().chopped(4) + "[ ] "_L1 : match.captured();
    return replaceAndRenumber(draft, u'\n' + next);
}

std::optional<Rewrite> indentItems(const Draft& draft) {
    return onItems(draft, indented);
}

std::optional<Rewrite> outdentItems(const Draft& draft) {
    return onItems(draft, outdented);
}

std::optional<Rewrite> moveItems(const Draft& draft, Direction direction) {
    return onItems(draft, [direction](const Passage& list, const Siblings& siblings) {
        return moved(list, siblings, direction);
    });
}

Rewrite replaceAndRenumber(const Draft& draft, const QString& text) {
    // Parsing more would be felt.
    constexpr qsizetype longestRenumbered = 100'000;
    const qsizetype caret = draft.selection.begin + text.size();
    Rewrite plain{{draft.selection, text}, {caret, caret}};
    if (!text.contains(u'\n') && !slice(draft.text, draft.selection).contains(u'\n')) {
        return plain;
    }
    const Span lines = withWholeLists(draft, draft.selection);
    if (lines.size() + text.size() > longestRenumbered || !draft.enclosing(Kind::Item) ||
        hasChosenNumbers(text) ||
        (draft.selection.begin <= lines.begin && draft.selection.end >= lines.end)) {
        return plain;
    }
    const Passage before = Passage::of(draft, lines);
    Passage after = before;
    after.apply({before.selection, text});
    const Passage counted = renumbered(before, after, {before.selection.begin, after.selection.end});
    return counted == after ? plain : counted.replacing(draft, lines);
}

} // namespace satchel
