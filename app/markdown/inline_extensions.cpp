#include "app/markdown/inline_extensions.h"

#include "app/markdown/html_tags.h"
#include "app/markdown/scanning.h"
#include "app/text/text_edits.h"

#include <QRegularExpression>

namespace satchel::markdown {
namespace {

using namespace Qt::StringLiterals;

bool isVerbatim(const Node& node) {
    return node.kind == Kind::Text && node.value.isNull();
}

// As in "a==b && c==d", where the signs must stay in sight.
bool endsOperand(QChar character) {
    return character.unicode() < 128 &&
           (character.isLetterOrNumber() || character == u')' || character == u']');
}

// A number alone is no tag, but a date is.
std::optional<Element> tagAt(QStringView text, qsizetype at) {
    static const QRegularExpression name(
        uR"(\A(?:\d*+[\p{L}\p{So}_][\p{L}\p{M}\p{N}\p{So}_/-]*+|\d++[/-][\p{L}\p{M}\p{N}_/-]++))"_s);
    if (!charAt(text, at - 1).isSpace()) {
        return std::nullopt;
    }
    const QString tag =
        name.match(slice(text, {at + 1, findAny(text, at + 1, u" \t#")}).toString()).captured();
    const qsizetype end = at + 1 + tag.size();
    return tag.isEmpty() ? std::nullopt : std::optional(Element{Kind::Tag, {at, end}, {at + 1, end}, tag});
}

// Rebuilds a list of siblings, splitting its text at the signs.
class SiblingReader {
public:
    explicit SiblingReader(QStringView text) : text_(text) {}

    std::vector<Node> read(std::vector<Node> siblings) && {
        for (Node& node : siblings) {
            if (isVerbatim(node)) {
                readText(node);
            } else {
                result_.push_back(std::move(node));
            }
        }
        return std::move(result_);
    }

private:
    void readText(const Node& node) {
        const QStringView upToEnd = text_.first(node.range.end);
        rest_ = node;
        // The first character of an escape is no sign.
        qsizetype at = node.content.begin + (node.content.begin > node.range.begin ? 1 : 0);
        while ((at = findAny(upToEnd, at, u"#=~")) < upToEnd.size()) {
            const qsizetype end = skipAny(upToEnd, at, upToEnd.sliced(at, 1));
            if (const auto tag = text_[at] == u'#' ? tagAt(upToEnd, at) : std::nullopt) {
                take(tag->range);
                result_.push_back({*tag});
            } else if (text_[at] != u'#' && end - at == 2) {
                readDelimiter({at, end});
            }
            at = std::max(end, rest_.range.begin);
        }
        take({node.range.end, node.range.end});
    }

    void readDelimiter(Span sign) {
        const bool isHighlight = text_[sign.begin] == u'=';
        std::optional<size_t>& opener = isHighlight ? highlight_ : strike_;
        if (opener && !charAt(text_, sign.begin - 1).isSpace()) {
            take(sign);
            Node& span = result_[*opener];
            span.kind = isHighlight ? Kind::Highlight : Kind::Strikethrough;
            span.content = {span.range.end, sign.begin};
            span.range.end = sign.end;
            const auto inside = result_.begin() + static_cast<qsizetype>(*opener) + 1;
            span.children.assign(std::make_move_iterator(inside), std::make_move_iterator(result_.end()));
            result_.erase(inside, result_.end());
            opener.reset();
            // Neither kind crosses the other, or holds the other's start.
            std::optional<size_t>& other = isHighlight ? strike_ : highlight_;
            other = other < result_.size() ? other : std::nullopt;
        } else if (!charAt(text_, sign.end).isSpace() &&
                   !(isHighlight && endsOperand(charAt(text_, sign.begin - 1)))) {
            take(sign);
            opener = result_.size();
            result_.push_back({{Kind::Text, sign, sign}});
        }
    }

    // Keeps the text before the span, and goes on after it.
    void take(Span span) {
        if (span.begin > rest_.range.begin) {
            result_.push_back(
                {{Kind::Text, {rest_.range.begin, span.begin}, {rest_.content.begin, span.begin}}});
        }
        rest_.range.begin = span.end;
        rest_.content.begin = span.end;
    }

    QStringView text_;
    std::vector<Node> result_;
    Node rest_;
    // Where in the result the sign stands that is still open.
    std::optional<size_t> highlight_;
    std::optional<size_t> strike_;
};

void findCallout(Node& quote, QStringView text) {
    static const QRegularExpression type(uR"(\A\[!([\w-]+)\]([+-]?))"_s);
    if (quote.children.empty() || quote.children.front().kind != Kind::Paragraph ||
        quote.children.front().children.empty()) {
        return;
    }
    std::vector<Node>& line = quote.children.front().children;
    const Span first = line.front().range;
    if (const auto match = type.match(slice(text, first).left(100).toString());
        match.hasMatch() && isVerbatim(line.front())) {
        const qsizetype end = first.begin + match.capturedEnd();
        quote.kind = Kind::Callout;
        quote.value = match.captured(1).toLower();
        quote.title = match.captured(2);
        line.front().range.begin = end;
        line.front().content.begin = end;
        line.insert(line.begin(), Node{{Kind::CalloutType,
                                        {first.begin, end},
                                        {first.begin + 2, first.begin + match.capturedEnd(1)},
                                        quote.value}});
    }
}

void findBlockId(Node& paragraph, QStringView text) {
    if (paragraph.children.empty() || !isVerbatim(paragraph.children.back())) {
        return;
    }
    Node& last = paragraph.children.back();
    const qsizetype end = last.range.end;
    qsizetype start = end;
    while (start > last.content.begin && text[start - 1].unicode() < 128 &&
           (text[start - 1].isLetterOrNumber() || text[start - 1] == u'-')) {
        --start;
    }
    if (start == end || start == last.content.begin || text[start - 1] != u'^' ||
        !charAt(text, start - 2).isSpace()) {
        return;
    }
    last.range.end = start - 1;
    last.content.end = start - 1;
    if (last.range.size() == 0) {
        paragraph.children.pop_back();
    }
    paragraph.children.push_back(
        {{Kind::BlockId, {start - 1, end}, {start, end}, slice(text, {start, end}).toString()}});
}

} // namespace

void addInlineExtensions(Node& node, QStringView text) {
    const auto hasSign = [text](const Node& child) {
        const QStringView part = slice(text, child.content);
        return isVerbatim(child) && (part.contains(u'#') || hasSigns(part, u"==") || hasSigns(part, u"~~"));
    };
    if (node.kind == Kind::Quote) {
        findCallout(node, text);
    } else if (node.kind != Kind::Autolink && std::ranges::any_of(node.children, hasSign)) {
        node.children = SiblingReader(text).read(std::move(node.children));
    }
    if (std::ranges::count(node.children, Kind::Html, &Node::kind) > 1) {
        pairHtmlTags(node.children, text);
    }
    if (node.kind == Kind::Paragraph) {
        findBlockId(node, text);
    }
}

} // namespace satchel::markdown
