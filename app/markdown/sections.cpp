#include "app/markdown/sections.h"

#include "app/markdown/scanning.h"
#include "app/markdown/tree.h"
#include "app/text/name_key.h"

namespace satchel::markdown {
namespace {

// Equal for a heading and for the anchor that GitHub makes of it.
QString anchorKey(const QString& heading) {
    const QString key = nameKey(heading);
    const QString letters =
        QString(key).removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return letters.isEmpty() ? key : letters;
}

std::optional<Span> blockWithId(const Node& parent, QStringView id) {
    for (const Node& block : parent.children) {
        if (block.kind == Kind::Paragraph && !block.children.empty() &&
            block.children.back().kind == Kind::BlockId && block.children.back().value == id) {
            // In a paragraph of its own, an id names the block above.
            const bool namesPrevious = block.children.size() == 1 && &block != &parent.children.front();
            return namesPrevious                   ? std::prev(&block)->range
                   : parent.kind == Kind::Document ? block.range
                                                   : parent.range;
        }
        if (const auto found = block.isInline() ? std::nullopt : blockWithId(block, id)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Span> sectionOf(QStringView body, const QString& anchor) {
    const Node root = parse(body);
    if (anchor.startsWith(u'^')) {
        return blockWithId(root, QStringView(anchor).sliced(1));
    }
    const QString wanted = anchorKey(anchor);
    std::optional<Span> section;
    int level = 0;
    forEachNode(root, [&](const Node& node) {
        if (node.kind != Kind::Heading) {
            return;
        }
        if (!section && anchorKey(plainText(node, body)) == wanted) {
            section = {node.range.begin, body.size()};
            level = node.number;
        } else if (section && node.number <= level) {
            section->end = std::min(section->end, lineStart(body, node.range.begin));
        }
    });
    return section;
}

QStringList anchorsOf(QStringView body) {
    QStringList headings;
    QStringList blocks;
    forEachNode(parse(body), [&](const Node& node) {
        if (node.kind == Kind::Heading && node.content.size() > 0) {
            headings += plainText(node, body).simplified();
        } else if (node.kind == Kind::BlockId) {
            blocks += u'^' + node.value;
        }
    });
    return headings + blocks;
}

} // namespace satchel::markdown
