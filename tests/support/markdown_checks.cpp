#include "tests/support/markdown_checks.h"

#include "sync/support/result.h"

namespace satchel::test {
namespace {

using markdown::Kind;
using markdown::Node;

QString describeNode(const Node& node, QStringView source) {
    static const QStringList names = u"Document FrontMatter Paragraph Heading Rule CodeBlock Quote Callout "
                                     u"List Item Footnote Table Row Cell "
                                     "Definition Text LineBreak Emphasis Strong Strikethrough Highlight Code "
                                     "Maths Html Link Autolink Image WikiLink Embed Tag "
                                     "FootnoteReference TaskBox CalloutType HtmlSpan BlockId"_s.split(u' ');
    QStringList parts;
    if (node.kind != Kind::Document && node.kind != Kind::Paragraph && node.kind != Kind::List &&
        node.kind != Kind::Text && node.kind != Kind::LineBreak) {
        parts += names[static_cast<int>(node.kind)] + u'<' + slice(source, node.range).toString() + u'>';
    }
    for (const Node& child : node.children) {
        parts += describeNode(child, source);
    }
    parts.removeAll(QString());
    return parts.join(u' ');
}

} // namespace

QString faultIn(const Node& node, QStringView source) {
    if (node.range.begin > node.content.begin || node.content.begin > node.content.end ||
        node.content.end > node.range.end || node.range.end > source.size()) {
        return u"the content of kind %1 at %2 is out of its range"_s.arg(static_cast<int>(node.kind))
            .arg(node.range.begin);
    }
    qsizetype position = node.range.begin;
    for (const Node& child : node.children) {
        if (child.range.begin < std::exchange(position, child.range.end) || position > node.range.end) {
            return u"kind %1 at %2 is out of order"_s.arg(static_cast<int>(child.kind))
                .arg(child.range.begin);
        }
        if (QString fault = faultIn(child, source); !fault.isEmpty()) {
            return fault;
        }
    }
    return {};
}

QString outlineOf(const QString& source) {
    return describeNode(markdown::parse(source), source);
}

} // namespace satchel::test
