#include "app/markdown/document.h"

#include "app/markdown/extensions.h"
#include "app/markdown/scanning.h"
#include "app/text/text_edits.h"

namespace satchel::markdown {
namespace {

Element shifted(const Element& parsed, qsizetype shift) {
    Element element = parsed;
    element.range = {element.range.begin + shift, element.range.end + shift};
    element.content = {element.content.begin + shift, element.content.end + shift};
    return element;
}

void collect(const Node& node, qsizetype shift, Span span, std::vector<Element>& found) {
    found.push_back(shifted(node, shift));
    auto child = std::ranges::partition_point(
        node.children, [&](const Node& each) { return each.range.end + shift < span.begin; });
    for (; child != node.children.end() && child->range.begin + shift <= span.end; ++child) {
        collect(*child, shift, span, found);
    }
}

bool followsBlankLine(QStringView text, qsizetype position) {
    const qsizetype line = lineStart(text, position);
    return line == 0 || isBlankLine(text, lineStart(text, line - 1));
}

} // namespace

Document::Document(QStringView text)
    : blocks_(blocksOf(parse(text), text)), definitions_(definitionsOf(blocks_)) {}

Document::Document(QStringView text, Span lines) : blocks_(blocksOf(parse(text, lines, {}), text)) {}

Document::Blocks Document::blocksOf(Node root, QStringView text) {
    Blocks blocks;
    const auto add = [&](Node& node) {
        QString definitions;
        forEachNode(node, [&](const Node& each) {
            if (each.kind == Kind::Definition) {
                definitions += slice(text, each.range)
                                   .toString()
                                   .replace(QLatin1StringView("\n>"), QLatin1StringView("\n")) +
                               QLatin1StringView("\n\n");
            }
        });
        blocks.push_back({std::move(node), definitions});
    };
    for (Node& node : root.children) {
        if (node.kind == Kind::List) {
            std::ranges::for_each(node.children, add);
        } else {
            add(node);
        }
    }
    return blocks;
}

QString Document::definitionsOf(std::span<const Block> blocks) {
    QString all;
    for (const Block& block : blocks) {
        all += block.definitions;
    }
    return all;
}

// Whether the block reads the same whatever comes before it. Only a blank line ends a definition or maths for
// sure.
bool Document::startsAfresh(std::span<const Block> blocks, size_t index, QStringView text, qsizetype shift,
                            bool hasDisplayMaths) {
    const Block& block = blocks[index];
    const qsizetype begin = block.begin() + shift;
    // An item before it has a say in what its indentation means.
    const bool mayBelongToItem = block.node.kind != Kind::Item && !isLineBreak(charAt(text, begin - 1));
    const bool needsBlankLine = hasDisplayMaths || block.node.kind == Kind::Definition ||
                                block.node.kind == Kind::Table ||
                                (index > 0 && !blocks[index - 1].definitions.isEmpty());
    return !mayBelongToItem && (!needsBlankLine || followsBlankLine(text, begin));
}

// The start of a block can join the one before, and the second line of a table decides the first.
size_t Document::firstAffected(QStringView text, qsizetype position, bool hasDisplayMaths) const {
    size_t first =
        std::ranges::partition_point(blocks_, [&](const Block& block) { return block.begin() < position; }) -
        blocks_.begin();
    first -= first > 0 ? 1 : 0;
    if (first > 0 && !followsBlankLine(text, blocks_[first].begin())) {
        --first;
    }
    while (first > 0 && !startsAfresh(blocks_, first, text, 0, hasDisplayMaths)) {
        --first;
    }
    return first;
}

Document::Update Document::update(QStringView text, Span replaced, qsizetype inserted, qsizetype mostParsed) {
    const qsizetype shift = inserted - replaced.size();
    const bool hasDisplayMaths = hasSigns(text, u"$$");
    const auto frontMatter = frontMatterOf(text);
    const qsizetype frontMatterEnd = frontMatter ? frontMatter->range.end : 0;
    const size_t first =
        replaced.begin <= frontMatterEnd ? 0 : firstAffected(text, replaced.begin, hasDisplayMaths);
    const qsizetype start = first == 0 ? 0 : lineStart(text, blocks_[first].begin());

    // The blocks from `kept` on stay, once the parser is seen to start one of them where it did before.
    const qsizetype editedUpTo = std::max(lineEnd(text, replaced.begin + inserted), frontMatterEnd);
    size_t kept = std::ranges::partition_point(blocks_,
                                               [&](const Block& block) {
                                                   return block.begin() < replaced.end ||
                                                          block.begin() + shift <= editedUpTo;
                                               }) -
                  blocks_.begin();
    Span lines;
    Blocks fresh;
    for (size_t step = 1;; kept = std::min(kept + step, blocks_.size()), step *= 4) {
        while (kept < blocks_.size() && !startsAfresh(blocks_, kept, text, shift, hasDisplayMaths)) {
            ++kept;
        }
        const qsizetype next = kept < blocks_.size() ? blocks_[kept].begin() + shift : text.size();
        lines = {start, nextLine(text, nextLine(text, next))};
        fresh =
            blocksOf(parse(text, lines, slice(text, lines).contains(u']') ? definitions_ : QString()), text);
        if (kept == blocks_.size()) {
            break;
        }
        if (const auto same = std::ranges::find(fresh, next, &Block::begin);
            same != fresh.end() && startsAfresh(fresh, same - fresh.begin(), text, 0, hasDisplayMaths) &&
            // Where it is cut off, a block can look like a definition.
            definitions_.contains(definitionsOf({same, fresh.end()}))) {
            fresh.erase(same, fresh.end());
            break;
        }
    }

    const auto former = std::span(blocks_).subspan(first, kept - first);
    const bool redefines = definitionsOf(former) != definitionsOf(fresh);
    if (redefines && text.size() <= mostParsed) {
        *this = Document(text);
        return {{0, text.size()}};
    }
    for (Block& block : std::span(blocks_).subspan(kept)) {
        block.shift += shift;
    }
    const auto gap = blocks_.erase(blocks_.begin() + static_cast<qsizetype>(first),
                                   blocks_.begin() + static_cast<qsizetype>(kept));
    blocks_.insert(gap, std::make_move_iterator(fresh.begin()), std::make_move_iterator(fresh.end()));
    if (redefines) {
        definitions_ = definitionsOf(blocks_);
    }
    return {lines, redefines};
}

std::vector<Element> Document::elementsIn(Span span) const {
    std::vector<Element> found;
    auto block =
        std::ranges::partition_point(blocks_, [&](const Block& each) { return each.end() < span.begin; });
    for (; block != blocks_.end() && block->begin() <= span.end; ++block) {
        collect(block->node, block->shift, span, found);
    }
    return found;
}

std::optional<Element> Document::blockFrom(qsizetype position) const {
    const auto block =
        std::ranges::partition_point(blocks_, [&](const Block& each) { return each.end() < position; });
    return block == blocks_.end() ? std::nullopt : std::optional(shifted(block->node, block->shift));
}

std::optional<Element> Document::blockBefore(qsizetype position) const {
    const auto next =
        std::ranges::partition_point(blocks_, [&](const Block& each) { return each.end() < position; });
    return next == blocks_.begin() ? std::nullopt : std::optional(shifted(next[-1].node, next[-1].shift));
}

} // namespace satchel::markdown
