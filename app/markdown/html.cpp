#include "app/markdown/html.h"

#include "app/markdown/callouts.h"
#include "app/markdown/html_tags.h"
#include "app/markdown/properties.h"
#include "app/markdown/scanning.h"
#include "app/text/text_edits.h"

#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QUrl>

namespace satchel::markdown {
namespace {

using namespace Qt::StringLiterals;

QString anchorOf(const Node& footnote) {
    return QString::fromLatin1(QUrl::toPercentEncoding(footnote.value));
}

// A list's own, without the footnotes and definitions that stand among them.
std::vector<const Node*> itemsOf(const Node& list) {
    std::vector<const Node*> items;
    for (const Node& child : list.children) {
        if (child.kind == Kind::Item) {
            items.push_back(&child);
        }
    }
    return items;
}

} // namespace

QString htmlLink(const QString& address, const QString& text) {
    return u"<a href=\"%1\">%2</a>"_s.arg(address.toHtmlEscaped(), text.toHtmlEscaped());
}

QString HtmlWriter::html() {
    const Node root = parse(source_);
    std::vector<const Node*> all;
    forEachNode(root, [&](const Node& node) {
        if (node.kind == Kind::Footnote) {
            all.push_back(&node);
            footnotes_.insert(node.value.toCaseFolded(), footnotes_.value(node.value.toCaseFolded(), &node));
        }
    });
    writeAll(root.children);
    html_ += u"</details>"_s.repeated(openDetails_);
    const QString body = std::exchange(html_, {});
    // A footnote may cite another. Those that nothing cites come last, so that no text goes unseen.
    auto uncited = all.begin();
    for (size_t index = 0; index < all.size(); ++index) {
        uncited =
            std::find_if(uncited, all.end(), [this](const Node* each) { return !numbers_.contains(each); });
        if (index == cited_.size()) {
            cited_.push_back(*uncited);
            numbers_[*uncited] = std::ssize(cited_);
        }
        const Node& footnote = *cited_[index];
        html_ += u"<li><a name=\"fn-%1\"></a>"_s.arg(anchorOf(footnote));
        for (const Node& block : footnote.children) {
            if (&block == &footnote.children.front() && block.kind == Kind::Paragraph) {
                writeAll(block.children);
            } else {
                write(block);
            }
        }
        html_ += u" <a href=\"#fnref-%1\">↩</a></li>\n"_s.arg(anchorOf(footnote));
    }
    if (const QString items = std::exchange(html_, body); !items.isEmpty()) {
        html_ += "<section class=\"footnotes\">\n<hr />\n<ol>\n"_L1 + items + "</ol>\n</section>\n"_L1;
    }
    return std::exchange(html_, {});
}

void HtmlWriter::write(const Node& node) {
    if (node.isInline()) {
        writeInline(node);
    } else {
        writeBlock(node);
    }
}

void HtmlWriter::writeAll(std::span<const Node> nodes) {
    for (const Node& child : nodes) {
        write(child);
    }
}

void HtmlWriter::wrap(const QString& opening, const Node& node, const QString& closing) {
    html_ += opening;
    writeAll(node.children);
    html_ += closing;
}

void HtmlWriter::writeBlock(const Node& node) {
    switch (node.kind) {
    case Kind::Paragraph:
        wrap(u"<p>"_s, node, u"</p>\n"_s);
        break;
    case Kind::Heading:
        wrap(u"<h%1>"_s.arg(node.number), node, u"</h%1>\n"_s.arg(node.number));
        break;
    case Kind::Rule:
        html_ += "<hr />\n"_L1;
        break;
    case Kind::FrontMatter:
        writeProperties(node);
        break;
    case Kind::CodeBlock:
        html_ += node.title.isEmpty()
                     ? u"<pre><code>"_s
                     : u"<pre><code class=\"language-%1\">"_s.arg(node.title.toHtmlEscaped());
        writeCode(node.title, node.value);
        html_ += "</code></pre>\n"_L1;
        break;
    case Kind::Quote:
        wrap(u"<blockquote>\n"_s, node, u"</blockquote>\n"_s);
        break;
    case Kind::Callout:
        writeCallout(node);
        break;
    case Kind::List:
        writeList(node);
        break;
    case Kind::Table:
        writeTable(node);
        break;
    default:
        break;
    }
}

void HtmlWriter::writeCallout(const Node& callout) {
    const std::span line = std::span(callout.children.front().children).subspan(1);
    const auto title = line.first(std::ranges::find(line, Kind::LineBreak, &Node::kind) - line.begin());
    const bool folds = !callout.title.isEmpty();
    html_ += u"<%1 class=\"callout tone%2\"%3>\n<%4 class=\"title\">"_s.arg(
        folds ? "details"_L1 : "div"_L1, QString::number(static_cast<int>(toneOf(callout.value))),
        callout.title == u'+' ? " open"_L1 : ""_L1, folds ? "summary"_L1 : "p"_L1);
    if (std::ranges::all_of(title,
                            [this](const Node& each) { return isBlank(slice(source_, each.range)); })) {
        writeText(calloutTitle(callout.value));
    }
    writeAll(title);
    html_ += folds ? "</summary>\n"_L1 : "</p>\n"_L1;
    if (title.size() < line.size()) {
        html_ += "<p>"_L1;
        writeAll(line.subspan(title.size() + 1));
        html_ += "</p>\n"_L1;
    }
    writeAll(std::span(callout.children).subspan(1));
    html_ += folds ? "</details>\n"_L1 : "</div>\n"_L1;
}

void HtmlWriter::writeProperties(const Node& frontMatter) {
    const auto writeValue = [&](Span value) {
        const Span inner = withoutQuotes(source_, value);
        const auto link = std::ranges::lower_bound(frontMatter.children, inner.begin, {},
                                                   [](const Node& each) { return each.range.begin; });
        writeText(slice(source_,
                        link != frontMatter.children.end() && link->range == inner ? link->content : inner));
    };
    html_ += "<table class=\"properties\">\n"_L1;
    for (qsizetype at = frontMatter.content.begin; at < frontMatter.content.end; at = nextLine(source_, at)) {
        const PropertyLine line = propertyLineAt(source_, at);
        html_ += "<tr><th>"_L1;
        writeText(slice(source_, line.key));
        html_ += "</th><td>"_L1;
        const auto items = listItemsOf(source_, line);
        for (const Span item : items) {
            html_ += "<span class=\"item\">"_L1;
            writeValue(item);
            html_ += "</span> "_L1;
            at = item.end;
        }
        if (items.empty()) {
            writeValue(line.value);
        }
        html_ += "</td></tr>\n"_L1;
    }
    html_ += "</table>\n"_L1;
}

void HtmlWriter::writeList(const Node& list) {
    const auto items = itemsOf(list);
    if (items.empty()) {
        return;
    }
    html_ += !list.isSet        ? u"<ul>\n"_s
             : list.number == 1 ? u"<ol>\n"_s
                                : u"<ol start=\"%1\">\n"_s.arg(list.number);
    for (const Node* item : items) {
        html_ += "<li>"_L1;
        for (const Node& child : item->children) {
            if (list.isTight && child.kind == Kind::Paragraph) {
                writeAll(child.children);
            } else if (child.kind != Kind::Definition) {
                html_ += child.isInline() || html_.endsWith(u'\n') ? ""_L1 : "\n"_L1;
                write(child);
            }
        }
        html_ += "</li>\n"_L1;
    }
    html_ += list.isSet ? "</ol>\n"_L1 : "</ul>\n"_L1;
}

void HtmlWriter::writeTable(const Node& table) {
    html_ += "<table>\n<thead>\n"_L1;
    for (const Node& row : table.children) {
        writeRow(row, table);
        html_ += &row == &table.children.front() ? "</thead>\n<tbody>\n"_L1 : ""_L1;
    }
    html_ += "</tbody>\n</table>\n"_L1;
}

void HtmlWriter::writeRow(const Node& row, const Node& table) {
    static const std::array alignments{""_L1, " align=\"left\""_L1, " align=\"center\""_L1,
                                       " align=\"right\""_L1};
    const QLatin1StringView tag = &row == &table.children.front() ? "th"_L1 : "td"_L1;
    html_ += "<tr>\n"_L1;
    for (const Node& cell : row.children) {
        html_ += u'<' + tag + alignments.at(static_cast<size_t>(cell.alignment)) + u'>';
        writeAll(cell.children);
        // What a row has beyond the head's columns stands in the last, so that no text goes unseen.
        if (const QStringView rest =
                slice(source_, {cell.range.end, lineEnd(source_, cell.range.end)}).trimmed();
            &cell == &row.children.back() && skipAny(rest, 0, u" \t|") < rest.size()) {
            writeText(QString(u' ' + rest.chopped(rest.endsWith(u'|') ? 1 : 0).toString()));
        }
        html_ += "</"_L1 + tag + ">\n"_L1;
    }
    if (const qsizetype missing = table.number - std::ssize(row.children); missing > 0) {
        html_ += u"<%1 colspan=\"%2\"></%1>\n"_s.arg(tag).arg(missing);
    }
    html_ += "</tr>\n"_L1;
}

void HtmlWriter::writeInline(const Node& node) {
    static const std::map<Kind, QString> tags{{Kind::Emphasis, u"em"_s},
                                              {Kind::Strong, u"strong"_s},
                                              {Kind::Strikethrough, u"del"_s},
                                              {Kind::Highlight, u"mark"_s}};
    if (const auto tag = tags.find(node.kind); tag != tags.end()) {
        wrap(u'<' + tag->second + u'>', node, "</"_L1 + tag->second + u'>');
    } else if (node.kind == Kind::HtmlSpan) {
        wrap(u'<' + node.value + u'>', node, "</"_L1 + node.value + u'>');
    } else if (node.kind == Kind::LineBreak) {
        const bool followsBlock = html_.endsWith("<details>"_L1) || html_.endsWith("<details open>"_L1) ||
                                  html_.endsWith("</summary>"_L1) || html_.endsWith("</details>"_L1);
        html_ += followsBlock ? ""_L1 : "<br />"_L1;
    } else if (node.kind == Kind::Code) {
        html_ += "<code>"_L1;
        writeText(node.value);
        html_ += "</code>"_L1;
    } else if (node.kind == Kind::Link || node.kind == Kind::Autolink) {
        writeLink(node);
    } else if (node.kind == Kind::WikiLink || node.kind == Kind::Embed) {
        writeNoteLink(node);
    } else if (auto picture = pictureOf(node, source_)) {
        picture->description = plainText(node, source_).replace(u'\n', u' ');
        writePicture(*picture, node.title);
    } else if (node.kind == Kind::FootnoteReference) {
        writeFootnoteReference(node);
    } else if (node.kind == Kind::TaskBox) {
        html_ += node.isSet ? R"(<input type="checkbox" checked="" disabled="" /> )"_L1
                            : R"(<input type="checkbox" disabled="" /> )"_L1;
    } else if (node.kind == Kind::Tag) {
        html_ += u"<span class=\"tag\">#%1</span>"_s.arg(node.value.toHtmlEscaped());
    } else if (node.kind == Kind::Maths) {
        writeMaths(node);
    } else if (node.kind == Kind::Html) {
        writeHtml(node);
    } else {
        writeText(plainText(node, source_));
    }
}

void HtmlWriter::writeHtml(const Node& html) {
    const HtmlTag tag = htmlTagOf(html, source_).value_or(HtmlTag());
    if (tag.name == "br"_L1) {
        html_ += "<br />"_L1;
    } else if (tag.name == "details"_L1 && !tag.isClosing) {
        html_ += startsOpen(source_, html.range) ? "<details open>"_L1 : "<details>"_L1;
        ++openDetails_;
    } else if (tag.name == "details"_L1 && openDetails_ > 0) {
        html_ += "</details>"_L1;
        --openDetails_;
    } else {
        html_ += slice(source_, html.range).toString().toHtmlEscaped().replace(u'\n', "<br />"_L1);
    }
}

void HtmlWriter::writeMaths(const Node& maths) {
    html_ += slice(source_, maths.range).toString().toHtmlEscaped().replace(u'\n', "<br />"_L1);
}

void HtmlWriter::writeCode(const QString& /*language*/, const QString& code) {
    writeText(code);
}

void HtmlWriter::writeNoteLink(const Node& link) {
    writeText(slice(source_, link.content));
}

void HtmlWriter::writeLink(const Node& link) {
    // What was encoded already stays as it is.
    const QString address = QString::fromLatin1(QUrl::toPercentEncoding(link.value, "!#$&'()*+,/:;=?@"))
                                .replace("%25"_L1, "%"_L1);
    const auto href = isInLink_ ? std::nullopt : hrefFor(address);
    const QScopedValueRollback within(isInLink_, isInLink_ || href.has_value());
    if (href) {
        html_ += u"<a href=\"%1\""_s.arg(href->toHtmlEscaped()) +
                 (link.title.isEmpty() ? u">"_s : u" title=\"%1\">"_s.arg(link.title.toHtmlEscaped()));
    }
    wrap({}, link, href ? u"</a>"_s : QString());
}

std::optional<QString> HtmlWriter::hrefFor(const QString& address) {
    static const QRegularExpression allowed(uR"(\A(?:#|(?:https?|mailto|file|attachment):))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return address.contains(allowed) ? std::optional(address) : std::nullopt;
}

void HtmlWriter::writePicture(const Picture& picture, const QString& /*title*/) {
    const QString text = picture.description.isEmpty() ? picture.address.left(200) : picture.description;
    const auto href = isInLink_ ? std::nullopt : hrefFor(picture.address);
    html_ += href ? htmlLink(*href, text) : text.toHtmlEscaped();
}

void HtmlWriter::writeFootnoteReference(const Node& reference) {
    const Node* footnote = footnotes_.value(reference.value.toCaseFolded());
    if (footnote == nullptr) {
        writeText(slice(source_, reference.range));
        return;
    }
    if (!numbers_.contains(footnote)) {
        cited_.push_back(footnote);
        numbers_[footnote] = std::ssize(cited_);
        html_ += u"<a name=\"fnref-%1\"></a>"_s.arg(anchorOf(*footnote));
    }
    html_ += u"<sup><a href=\"#fn-%1\">%2</a></sup>"_s.arg(anchorOf(*footnote),
                                                           QString::number(numbers_[footnote]));
}

} // namespace satchel::markdown
