#include "app/markdown/tree.h"

#include "sync/merge/text_diff.h"

namespace satchel::markdown {

void forEachNode(const Node& root, const std::function<void(const Node&)>& visit) {
    visit(root);
    for (const Node& child : root.children) {
        forEachNode(child, visit);
    }
}

QString plainText(const Node& node, QStringView source) {
    switch (node.kind) {
    case Kind::Text:
    case Kind::Code:
    case Kind::CodeBlock:
        return node.value.isNull() ? slice(source, node.content).toString() : node.value;
    case Kind::WikiLink:
    case Kind::Embed:
        return slice(source, node.content).toString();
    case Kind::Maths:
    case Kind::Html:
    case Kind::Tag:
    case Kind::FootnoteReference:
        return slice(source, node.range).toString();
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
        return text;
    }
}

} // namespace satchel::markdown
