#pragma once

#include "app/markdown/tree.h"

#include <optional>
#include <span>

namespace satchel::markdown {

// The tree of a text that is being edited. An edit parses only the blocks that it can affect.
class Document {
public:
    explicit Document(QStringView text = {});
    // Of some whole lines alone, which may read otherwise within the whole. It cannot be updated.
    Document(QStringView text, Span lines);

    struct Update {
        Span parsed;
        // A link's definition has changed, and the blocks that were not parsed may still have the old one.
        bool isPartial = false;
    };
    // `text` is the new one, in which so many characters stand in the place of the span that was `replaced`.
    // A changed definition has all of it parsed again, unless it is longer than `mostParsed`.
    Update update(QStringView text, Span replaced, qsizetype inserted,
                  qsizetype mostParsed = std::numeric_limits<qsizetype>::max());

    // Those that overlap or touch the span, parents first. A list at the top is there only as its items.
    std::vector<Element> elementsIn(Span span) const;
    // Among the blocks at the top: the first that reaches the position, and the last that does not.
    std::optional<Element> blockFrom(qsizetype position) const;
    std::optional<Element> blockBefore(qsizetype position) const;

private:
    // A block at the top, or an item of a list there.
    struct Block {
        qsizetype begin() const { return node.range.begin + shift; }
        qsizetype end() const { return node.range.end + shift; }

        Node node;
        // The source of the definitions in it, which the rest of the text may use.
        QString definitions;
        // How far it has moved since it was parsed.
        qsizetype shift = 0;
    };
    using Blocks = std::vector<Block>;

    static Blocks blocksOf(Node root, QStringView text);
    static QString definitionsOf(std::span<const Block> blocks);
    static bool startsAfresh(std::span<const Block> blocks, size_t index, QStringView text, qsizetype shift,
                             bool hasDisplayMaths);
    size_t firstAffected(QStringView text, qsizetype position, bool hasDisplayMaths) const;

    Blocks blocks_;
    QString definitions_;
};

} // namespace satchel::markdown
