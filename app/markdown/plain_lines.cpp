#include "app/markdown/plain_lines.h"

#include "app/markdown/comments.h"
#include "app/markdown/tree.h"

namespace satchel {

namespace {

// TeX of any length says little to a reader.
markdown::Node withoutDisplayMaths(markdown::Node node) {
    std::erase_if(node.children, [](const markdown::Node& child) {
        return child.kind == markdown::Kind::Maths && child.isSet;
    });
    for (markdown::Node& child : node.children) {
        child = withoutDisplayMaths(std::move(child));
    }
    return node;
}

} // namespace

QStringList plainLines(const QString& source) {
    const QString shown = withoutComments(source);
    QStringList lines = plainText(withoutDisplayMaths(markdown::parse(shown)), shown)
                            .remove(QChar::ByteOrderMark)
                            .split(u'\n');
    for (QString& line : lines) {
        line = std::move(line).simplified();
    }
    lines.removeAll(QString());
    return lines;
}

} // namespace satchel
