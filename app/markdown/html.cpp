#include "app/markdown/html.h"

#include "sync/merge/text_diff.h"

#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QUrl>

namespace satchel::markdown {
namespace {

using namespace Qt::StringLiterals;

QString anchorOf(const Node& footnote) {
    return QString::fromLatin1(QUrl::toPercentEncoding(footnote.value));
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
    writeChildren(root);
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
                writeChildren(block);
            } else {
                write(block);
            }
        }
        html_ += u" <a href=\"#fnref-%1\">↩</a></li>\n"_s.arg(anchorOf(footnote));
    }
    if (const QString items = std::exchange(html_, body); !items.isEmpty()) {
        writeFootnotes(items);
    }
    return std::exchange(html_, {});
}

void HtmlWriter::writeFootnotes(const QString& items) {
    html_ += "<section class=\"footnotes\">\n<hr />\n<ol>\n"_L1 + items + "</ol>\n</section>\n"_L1;
}

void HtmlWriter::write(const Node& node) {
    if (node.isInline()) {
        writeInline(node);
    } else {
        writeBlock(node);
    }
}

void HtmlWriter::writeChildren(const Node& node) {
    for (const Node& child : node.children) {
        write(child);
    }
}

void HtmlWriter::wrap(const QString& opening, const Node& node, const QString& closing) {
    html_ += opening;
    writeChildren(node);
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
    case Kind::CodeBlock:
        html_ += node.title.isEmpty()
                     ? u"<pre><code>"_s
                     : u"<pre><code class=\"language-%1\">"_s.arg(node.title.toHtmlEscaped());
        writeText(node.kind == Kind::CodeBlock ? node.value : slice(source_, node.content).toString());
        html_ += "</code></pre>\n"_L1;
        break;
    case Kind::Quote:
    case Kind::Callout:
        wrap(node.kind == Kind::Quote ? u"<blockquote>\n"_s : u"<blockquote class=\"callout\">\n"_s, node,
             u"</blockquote>\n"_s);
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

std::vector<const Node*> HtmlWriter::itemsOf(const Node& list) {
    std::vector<const Node*> items;
    for (const Node& child : list.children) {
        if (child.kind == Kind::Item) {
            items.push_back(&child);
        }
    }
    return items;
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
                writeChildren(child);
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

void HtmlWriter::writeRow(const Node& row, const Node& table,
                          const std::function<void(const Node& cell)>& startCell) {
    static const std::array alignments{""_L1, " align=\"left\""_L1, " align=\"center\""_L1,
                                       " align=\"right\""_L1};
    const QLatin1StringView tag = &row == &table.children.front() ? "th"_L1 : "td"_L1;
    html_ += "<tr>\n"_L1;
    for (const Node& cell : row.children) {
        html_ += u'<' + tag + alignments.at(static_cast<size_t>(cell.alignment)) + u'>';
        if (startCell) {
            startCell(cell);
        }
        wrap({}, cell, "</"_L1 + tag + ">\n"_L1);
    }
    if (const qsizetype missing = table.number - std::ssize(row.children); missing > 0) {
        html_ += u"<%1 colspan=\"%2\"></%1>\n"_s.arg(tag).arg(missing);
    }
    html_ += "</tr>\n"_L1;
}

void HtmlWriter::writeInline(const Node& node) {
    static const QRegularExpression lineBreak(uR"(\A<br ?/?>\z)"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    static const std::map<Kind, QString> tags{{Kind::Emphasis, u"em"_s},
                                              {Kind::Strong, u"strong"_s},
                                              {Kind::Strikethrough, u"del"_s},
                                              {Kind::Highlight, u"mark"_s}};
    if (const auto tag = tags.find(node.kind); tag != tags.end()) {
        wrap(u'<' + tag->second + u'>', node, "</"_L1 + tag->second + u'>');
    } else if (node.kind == Kind::LineBreak || (node.kind == Kind::Html && plain(node).contains(lineBreak))) {
        html_ += "<br />"_L1;
    } else if (node.kind == Kind::Code) {
        html_ += "<code>"_L1;
        writeText(node.value);
        html_ += "</code>"_L1;
    } else if (node.kind == Kind::Link || node.kind == Kind::Autolink || node.kind == Kind::WikiLink ||
               node.kind == Kind::Embed) {
        writeLink(node);
    } else if (node.kind == Kind::Image) {
        writeImage(node, plain(node).replace(u'\n', u' '));
    } else if (node.kind == Kind::FootnoteReference) {
        writeFootnoteReference(node);
    } else if (node.kind == Kind::TaskBox) {
        html_ += node.isSet ? R"(<input type="checkbox" checked="" disabled="" /> )"_L1
                            : R"(<input type="checkbox" disabled="" /> )"_L1;
    } else if (node.kind == Kind::CalloutType) {
        html_ += u"<strong>%1</strong>"_s.arg(
            (node.value.first(1).toUpper() + node.value.sliced(1)).toHtmlEscaped());
    } else if (node.kind == Kind::Maths || node.kind == Kind::Html) {
        for (int number = 0; const QString& line : plain(node).split(u'\n')) {
            html_ += number++ > 0 ? "<br />"_L1 : ""_L1;
            writeText(line);
        }
    } else {
        writeText(plain(node));
    }
}

void HtmlWriter::writeLink(const Node& link) {
    const bool isWiki = link.kind == Kind::WikiLink || link.kind == Kind::Embed;
    QString address =
        QString::fromLatin1(QUrl::toPercentEncoding(link.value, isWiki ? "" : "!#$&'()*+,/:;=?@"));
    if (!isWiki) {
        // What was encoded already stays as it is.
        address.replace("%25"_L1, "%"_L1);
    } else {
        const int before = occurrences_[link.value]++;
        address = noteScheme + address + (before > 0 ? u'?' + QString::number(before) : QString());
    }
    // Only a wiki link may have the scheme for notes.
    const auto href =
        isInLink_ || (!isWiki && address.startsWith(noteScheme)) ? std::nullopt : hrefFor(address);
    const QScopedValueRollback within(isInLink_, isInLink_ || href.has_value());
    if (href) {
        html_ += u"<a href=\"%1\""_s.arg(href->toHtmlEscaped()) +
                 (link.title.isEmpty() ? u">"_s : u" title=\"%1\">"_s.arg(link.title.toHtmlEscaped()));
    }
    if (isWiki) {
        writeText(plain(link));
    }
    wrap({}, link, href ? u"</a>"_s : QString());
}

std::optional<QString> HtmlWriter::hrefFor(const QString& address) {
    static const QRegularExpression allowed(uR"(\A(?:#|(?:https?|mailto|file|attachment|note):))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return address.contains(allowed) ? std::optional(address) : std::nullopt;
}

void HtmlWriter::writeImage(const Node& image, const QString& description) {
    const QString text = description.isEmpty() ? image.value.left(200) : description;
    const auto href = isInLink_ ? std::nullopt : hrefFor(image.value);
    html_ += href ? htmlLink(*href, text) : text.toHtmlEscaped();
}

void HtmlWriter::writeFootnoteReference(const Node& reference) {
    const Node* footnote = footnotes_.value(reference.value.toCaseFolded());
    if (footnote == nullptr) {
        writeText(plain(reference));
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
