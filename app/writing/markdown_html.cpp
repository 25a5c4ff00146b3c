#include "app/writing/markdown_html.h"

#include "app/library/attachments.h"
#include "app/library/links.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

#include <mutex>

#include <cmark-gfm-core-extensions.h>

namespace satchel {
namespace {

// Raw HTML is let through only because by then all of it is our own.
constexpr int options = CMARK_OPT_UNSAFE | CMARK_OPT_HARDBREAKS | CMARK_OPT_FOOTNOTES | CMARK_OPT_SOURCEPOS;
// What is nested deeper is shown as plain text.
constexpr int deepestNesting = 24;

struct Context {
    const PictureHtml& picture;
    // The parsed text no longer shows which brackets were escaped.
    QSet<QString> linkTargets;
    QStringList lines;
};

template <auto release, class T>
auto owned(T* pointer) {
    return std::unique_ptr<T, decltype(release)>(pointer, release);
}

QString literalOf(cmark_node* node) {
    return QString::fromUtf8(cmark_node_get_literal(node));
}

QString plainTextOf(cmark_node* root) {
    QString text;
    for (const auto walk = owned<cmark_iter_free>(cmark_iter_new(root));
         cmark_iter_next(walk.get()) != CMARK_EVENT_DONE;) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        const cmark_node_type type = cmark_node_get_type(node);
        text += type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_PARAGRAPH ? u" "_s : literalOf(node);
    }
    return text;
}

bool mayBeFollowed(const QString& address) {
    static const QRegularExpression allowed(uR"(\A(?:#|(?:https?|mailto|file|attachment):))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return allowed.match(address).hasMatch();
}

QString withWikiLinks(const QString& text, const std::vector<WikiLink>& links) {
    QString html;
    qsizetype done = 0;
    for (const auto& [span, target] : links) {
        const QString alias = text.sliced(span.begin, span.size() - 2).section(u'|', 1).trimmed();
        html += text.sliced(done, span.begin - done).toHtmlEscaped() +
                htmlLink(noteScheme + QString::fromLatin1(QUrl::toPercentEncoding(target)),
                         alias.isEmpty() ? target : alias);
        done = span.end;
    }
    return html + text.sliced(done).toHtmlEscaped();
}

QString asText(const QString& rawHtml, bool isBlock) {
    static const QRegularExpression lineBreak(uR"(&lt;br ?/?&gt;|\n)"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    const QString text = rawHtml.trimmed().toHtmlEscaped().replace(lineBreak, u"<br />"_s);
    return isBlock ? "<p>"_L1 + text + "</p>"_L1 : text;
}

// The HTML to put in the node's place, unless it is to be rendered as it is.
std::optional<QString> substituteFor(cmark_node* node, bool isInLink, const Context& context) {
    const cmark_node_type type = cmark_node_get_type(node);
    const QString address = QString::fromUtf8(cmark_node_get_url(node));
    if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
        return asText(literalOf(node), type == CMARK_NODE_HTML_BLOCK);
    }
    if (type == CMARK_NODE_TEXT && !isInLink) {
        const QString text = literalOf(node);
        auto links = wikiLinksIn(text);
        std::erase_if(links,
                      [&](const WikiLink& link) { return !context.linkTargets.contains(link.target); });
        return links.empty() ? std::nullopt : std::optional(withWikiLinks(text, links));
    }
    if (type == CMARK_NODE_IMAGE) {
        const QString description = plainTextOf(node);
        if (const auto attachment = Attachment::at(address)) {
            return context.picture(*attachment, description);
        }
        const QString text = description.isEmpty() ? address.left(200) : description;
        return mayBeFollowed(address) && !isInLink ? htmlLink(address, text) : text.toHtmlEscaped();
    }
    if (type == CMARK_NODE_LINK && !mayBeFollowed(address)) {
        return plainTextOf(node).toHtmlEscaped();
    }
    return std::nullopt;
}

// Takes what is unsafe out of the tree. The nodes go to `removed`, since a footnote may still point at one.
void sanitise(cmark_node* parent, int depth, bool isInLink, const Context& context,
              std::vector<cmark_node*>& removed) {
    for (cmark_node* next = cmark_node_first_child(parent); next != nullptr;) {
        cmark_node* node = std::exchange(next, cmark_node_next(next));
        const cmark_node_type type = cmark_node_get_type(node);
        const bool isBlock = (type & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK;
        // An item, a row or a cell cannot be replaced by HTML, so those are entered.
        const bool isTooDeep = depth > deepestNesting &&
                               (!isBlock || type == CMARK_NODE_LIST || type == CMARK_NODE_BLOCK_QUOTE ||
                                type == CMARK_NODE_FOOTNOTE_DEFINITION);
        const auto html =
            isTooDeep ? asText(plainTextOf(node), isBlock) : substituteFor(node, isInLink, context);
        if (cmark_gfm_extensions_get_tasklist_item_checked(node)) {
            // Some versions of cmark-gfm take an [x] anywhere in the line for the tick.
            const QString line = context.lines.value(cmark_node_get_start_line(node) - 1);
            cmark_gfm_extensions_set_tasklist_item_checked(
                node, !line.mid(line.indexOf(u'[')).startsWith("[ ]"_L1));
        }
        if (!html) {
            sanitise(node, depth + 1, isInLink || type == CMARK_NODE_LINK, context, removed);
            continue;
        }
        cmark_node* substitute = cmark_node_new(isBlock ? CMARK_NODE_HTML_BLOCK : CMARK_NODE_HTML_INLINE);
        cmark_node_set_literal(substitute, html->toUtf8().constData());
        if (cmark_node_insert_before(node, substitute) == 0) {
            removed.push_back(substitute);
        }
        cmark_node_unlink(removed.emplace_back(node));
    }
}

} // namespace

QString htmlLink(const QString& address, const QString& text) {
    return u"<a href=\"%1\">%2</a>"_s.arg(address.toHtmlEscaped(), text.toHtmlEscaped());
}

QString markdownToHtml(const QString& markdown, const PictureHtml& picture) {
    // cmark-gfm keeps its extensions' state in globals.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    cmark_gfm_core_extensions_ensure_registered();
    const auto parser = owned<cmark_parser_free>(cmark_parser_new(options));
    for (const char* name : {"table", "strikethrough", "autolink", "tasklist"}) {
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    }
    const QByteArray bytes = markdown.toUtf8();
    cmark_parser_feed(parser.get(), bytes.constData(), bytes.size());
    const auto root = owned<cmark_node_free>(cmark_parser_finish(parser.get()));
    std::vector<cmark_node*> removed;
    static const QRegularExpression lineBreak(uR"(\r\n?|\n)"_s);
    Context context{.picture = picture, .lines = markdown.split(lineBreak)};
    for (const WikiLink& link : wikiLinksIn(markdown)) {
        context.linkTargets += link.target;
    }
    sanitise(root.get(), 0, false, context, removed);
    char* rendered = cmark_render_html(root.get(), options, cmark_parser_get_syntax_extensions(parser.get()));
    QString html = QString::fromUtf8(rendered);
    cmark_get_default_mem_allocator()->free(rendered);
    std::ranges::for_each(removed, cmark_node_free);
    return html;
}

} // namespace satchel
