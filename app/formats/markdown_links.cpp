#include "app/formats/markdown_links.h"

#include "app/markdown/escaping.h"
#include "app/markdown/scanning.h"
#include "app/markdown/tree.h"
#include "app/notes/wiki_links.h"
#include "app/text/text_edits.h"

#include <QRegularExpression>

#include <span>

namespace satchel {
namespace {

using markdown::Kind;
using markdown::Node;

struct FoundLink {
    Span range;
    // Of a link whose text may hold a picture.
    Span text;
    WrittenLink link;
};

class LinkFinder {
public:
    explicit LinkFinder(const QString& source) : source_(source) {}

    std::vector<FoundLink> find() && {
        visit(markdown::parse(source_), false);
        std::ranges::stable_sort(found_, {}, [](const FoundLink& each) { return each.range.begin; });
        return std::move(found_);
    }

private:
    QString textOf(Span span) const { return slice(source_, span).toString(); }

    void add(Span range, Span text, WrittenLink link) {
        link.whole = textOf(range);
        // Whoever escaped a bar takes the line for a row, and may be about to make it one.
        link.isInTable = isInTable_ || link.whole.contains(R"(\|)"_L1);
        link.position = range.begin + (link.whole.startsWith(u'!') ? 1 : 0);
        found_.push_back({range, text, std::move(link)});
    }

    void visit(const Node& node, bool isInTable) {
        using Form = WrittenLink::Form;
        isInTable_ = isInTable || node.kind == Kind::Table;
        if ((node.kind == Kind::Link || node.kind == Kind::Image) && node.isSet) {
            add(node.range, node.content,
                {Form::Inline, {}, node.kind == Kind::Image, {}, node.value, node.title});
        } else if (node.kind == Kind::WikiLink || node.kind == Kind::Embed) {
            const bool hasAlias = slice(source_, {node.range.begin, node.content.begin}).contains(u'|');
            add(node.range, {},
                {Form::Wiki,
                 {},
                 node.kind == Kind::Embed,
                 hasAlias ? textOf(node.content) : QString(),
                 node.value});
        } else if (node.kind == Kind::Definition) {
            add(node.range, {}, {Form::Definition, {}, false, textOf(node.content), node.value, node.title});
        } else if (node.kind == Kind::Html) {
            addTag(node);
        } else if (node.kind == Kind::Paragraph || node.kind == Kind::Heading || node.kind == Kind::Cell) {
            addLooseLinks(node);
        }
        for (const Node& child : node.children) {
            visit(child, isInTable || node.kind == Kind::Table);
        }
    }

    void addTag(const Node& html) {
        static const QRegularExpression tag(
            uR"(\A(?|<(img)\b[^<>]*?\ssrc=["']([^"'<>]*+)["'][^<>]*+>|<(a)\b[^<>]*?\shref=["']([^"'<>]*+)["']))"_s);
        static const QRegularExpression alternative(uR"(\salt=(["'])(.*?)\1)"_s);
        if (const auto match = tag.match(textOf(html.range)); match.hasMatch()) {
            const bool isPicture = match.captured(1) == "img"_L1;
            add({html.range.begin, html.range.begin + match.capturedLength()}, {},
                {isPicture ? WrittenLink::Form::Picture : WrittenLink::Form::Anchor,
                 {},
                 isPicture,
                 isPicture
                     ? escapedForMarkdown(alternative.match(match.captured()).captured(2), Brackets::Always)
                     : QString(),
                 match.captured(2).trimmed()});
        }
    }

    // Other apps also write [text](a name with spaces) and ![](picture =100x50), which are text in
    // CommonMark.
    void addLooseLinks(const Node& block) {
        static const QRegularExpression loose(
            uR"((?<!\\)(!?)\[((?:[^\[\]\\\n]++|\\.|\[[^\[\]\n]*+\])*+)\]\(((?:[^()\\\n]|\\.|\([^()\n]*+\))*+)\))"_s);
        static const QRegularExpression destination(
            uR"re(\A\s*(?|<(.*?)>|(.*?))(?:\s+(?|"((?:[^"\\]|\\.)*+)"|'([^']*)'|(=\d*x\d*)))?\s*\z)re"_s);
        std::vector<Span> texts;
        forEachNode(block, [&](const Node& node) {
            if (node.kind == Kind::Text && markdown::hasSigns(slice(source_, node.range), u"](")) {
                texts.push_back(node.range);
            }
        });
        if (texts.empty()) {
            return;
        }
        const qsizetype start = block.range.begin;
        for (const auto& match : loose.globalMatch(textOf(block.range))) {
            const Span text{start + match.capturedStart(2), start + match.capturedEnd(2)};
            const auto holder = std::ranges::upper_bound(texts, text.end, {}, &Span::end);
            if (holder != texts.end() && holder->begin <= text.end) {
                const auto parts = destination.match(match.captured(3));
                add({start + match.capturedStart(), start + match.capturedEnd()}, text,
                    {WrittenLink::Form::Inline,
                     {},
                     match.capturedLength(1) > 0,
                     {},
                     markdown::unescaped(parts.captured(1)),
                     markdown::unescaped(parts.captured(2))});
            }
        }
    }

    const QString& source_;
    std::vector<FoundLink> found_;
    bool isInTable_ = false;
};

// Takes the links that lie in the span off the front of the list.
QString rewriteSpan(const QString& source, Span span, std::span<FoundLink>& links,
                    const LinkRewriter& rewrite, int depth) {
    constexpr int deepest = 8;
    QString result;
    qsizetype done = span.begin;
    while (!links.empty() && links.front().range.begin < span.end) {
        auto& [range, text, link] = links.front();
        links = links.subspan(1);
        if (range.begin < done || range.end > span.end || depth > deepest) {
            continue;
        }
        if (link.form == WrittenLink::Form::Inline) {
            link.text = rewriteSpan(source, text, links, rewrite, depth + 1);
            link.whole.replace(text.begin - range.begin, text.size(), link.text);
        }
        result.append(slice(source, {done, range.begin})).append(rewrite(link).value_or(link.whole));
        done = range.end;
    }
    return result.append(slice(source, {done, span.end}));
}

} // namespace

QString WrittenLink::leadingTo(const QString& newAddress) const {
    if (form == Form::Anchor) {
        return whole.first(whole.lastIndexOf("href="_L1)) + u"href=\"%1\""_s.arg(newAddress.toHtmlEscaped());
    }
    const QString quotedTitle =
        title.isEmpty()
            ? QString()
            : u" \"%1\""_s.arg(QString(title).replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s));
    const QString destination = escapedAddress(newAddress) + quotedTitle;
    return form == Form::Definition ? u"[%1]: %2"_s.arg(text, destination)
                                    : u"%1[%2](%3)"_s.arg(isEmbed ? u"!"_s : QString(), text, destination);
}

QString rewriteLinks(const QString& source, const LinkRewriter& rewrite) {
    if (!source.contains(u'[') && !source.contains(u'<')) {
        return source;
    }
    std::vector<FoundLink> found = LinkFinder(source).find();
    std::span links(found);
    return rewriteSpan(source, {0, source.size()}, links, rewrite, 0);
}

QString wikiLink(const QString& name, const QString& shown, bool isInTable) {
    const QString target = linkable(name);
    const QString words = linkable(shown);
    return words.isEmpty() || words == target
               ? u"[[%1]]"_s.arg(target)
               : u"[[%1%2|%3]]"_s.arg(target, isInTable ? uR"(\)"_s : QString(), words);
}

QString escapedAddress(const QString& address) {
    QString escaped;
    for (const QChar character : address) {
        const bool isSyntax = character.isSpace() || uR"(()<>\|")"_s.contains(character);
        escaped +=
            isSyntax ? QString::fromLatin1(QString(character).toUtf8().toPercentEncoding()) : character;
    }
    return escaped;
}

} // namespace satchel
