#include "app/markdown/tree.h"

#include "app/markdown/html_tags.h"
#include "app/markdown/pictures.h"
#include "app/markdown/scanning.h"
#include "app/text/text_edits.h"

#include <QRegularExpression>

namespace satchel::markdown {
namespace {

QString plainHtml(const Node& html, QStringView source) {
    if (const auto picture = pictureOf(html, source)) {
        return picture->description;
    }
    return isHtmlTag(html, source, u"br") || isHtmlTag(html, source, u"details")
               ? QStringLiteral("\n")
               : slice(source, html.range).toString();
}

} // namespace

void forEachNode(const Node& root, const std::function<void(const Node&)>& visit) {
    visit(root);
    for (const Node& child : root.children) {
        forEachNode(child, visit);
    }
}

QString texOf(const Element& maths, QStringView source) {
    static const QRegularExpression quoteMarkers(QStringLiteral(R"(\n[ \t>]*>)"));
    QString tex = slice(source, maths.content).toString();
    const bool isQuoted =
        tex.contains(u'\n') &&
        slice(source, {lineStart(source, maths.range.begin), maths.range.begin}).contains(u'>');
    return (isQuoted ? tex.replace(quoteMarkers, QStringLiteral("\n")) : tex).trimmed();
}

QString plainText(const Node& node, QStringView source) {
    switch (node.kind) {
    case Kind::Text:
    case Kind::Code:
    case Kind::CodeBlock:
        return node.value.isNull() ? slice(source, node.content).toString() : node.value;
    case Kind::Embed:
        if (const Picture picture = embeddedPictureOf(node, source); picture.width) {
            return picture.description.isEmpty() ? picture.address : picture.description;
        }
        [[fallthrough]];
    case Kind::WikiLink:
        return slice(source, node.content).toString();
    case Kind::Maths:
        return slice(source, node.content).trimmed().toString();
    case Kind::Tag:
        return slice(source, node.range).toString();
    case Kind::Html:
        return plainHtml(node, source);
    case Kind::LineBreak:
        return QStringLiteral("\n");
    case Kind::FrontMatter:
        return {};
    default:
        QString text;
        for (const Node& child : node.children) {
            if (!child.isInline() && !text.isEmpty()) {
                text += child.kind == Kind::Cell ? u' ' : u'\n';
            }
            text += plainText(child, source);
        }
        const bool hasWidth = node.kind == Kind::Image && pictureOf(node, source)->width;
        return hasWidth ? text.left(text.lastIndexOf(u'|')) : text;
    }
}

} // namespace satchel::markdown
