#pragma once

#include "app/markdown/tree.h"

#include <span>

namespace satchel::markdown {

// The tree of a text that is being edited. An edit parses only the blocks that it can affect.
class Document {
public:
    explicit Document(QStringView text = {});

    struct Update {
        // The part of the text that was parsed.
        Span parsed;
        // Outside it, every element is what it was.
        Span changed;
    };
    // `text` is the new one, in which so many characters stand in the place of the span that was `replaced`.
    Update update(QStringView text, Span replaced, qsizetype inserted);

    // Those that overlap or touch the span, parents first. A list at the top is there only as its items.
    std::vector<Element> elementsIn(Span span) const;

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
    static std::vector<Element> elementsOf(std::span<const Block> blocks, Span span);
    static QString definitionsOf(std::span<const Block> blocks);
    static bool startsAfresh(std::span<const Block> blocks, size_t index, QStringView text, qsizetype shift,
                             bool hasDisplayMaths);
    size_t firstAffected(QStringView text, qsizetype position, bool hasDisplayMaths) const;

    Blocks blocks_;
    QString definitions_;
};

} // namespace satchel::markdown
