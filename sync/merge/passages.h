#pragma once

#include "sync/diff/text_view.h"

#include <array>
#include <optional>
#include <variant>
#include <vector>

namespace satchel {

enum class Side { Mine, Theirs };
inline constexpr std::array bothSides{Side::Mine, Side::Theirs};

constexpr Side opposite(Side side) {
    return side == Side::Mine ? Side::Theirs : Side::Mine;
}

// One value for each side.
template <class Value>
struct Sides {
    Value mine;
    Value theirs;

    Value& operator[](Side side) { return side == Side::Mine ? mine : theirs; }
    const Value& operator[](Side side) const { return side == Side::Mine ? mine : theirs; }
};

// The side's that changed it. None if they changed it in different ways.
template <class Value>
std::optional<Value> mergeValues(const Value& base, const Value& mine, const Value& theirs) {
    if (mine != base && theirs != base && mine != theirs) {
        return std::nullopt;
    }
    return mine == base ? theirs : mine;
}

// For spacing and the like, which is not worth a question: the longer wins.
TextView mergeLayout(TextView base, TextView mine, TextView theirs);

enum class OverlapKind {
    Words,
    Cell,
    Row,
    Columns,
    Property,
    // The sides moved the same text to different places.
    Order,
    MovedAndDeleted,
    // The changes together would define a label twice, or leave it without its definition.
    Label,
    // The changes together would break a table, a formula or code, or draw text into one.
    Structure,
    // The changes together would put a line under a heading or an item that its writer did not mean.
    Parent,
};

// What an overlap is about.
struct OverlapSubject {
    OverlapKind kind = OverlapKind::Words;
    // A row's first cell, a property's key, or a label.
    Text name;
    // A column's heading.
    Text column;

    bool operator==(const OverlapSubject&) const = default;
};

// A passage that the two sides changed in different ways.
struct Overlap {
    Text mine;
    Text theirs;
    OverlapSubject subject;

    Text& operator[](Side side) { return side == Side::Mine ? mine : theirs; }
    const Text& operator[](Side side) const { return side == Side::Mine ? mine : theirs; }
    // Mine and then theirs, with what has to stand between them.
    Text both() const;
    bool operator==(const Overlap&) const = default;
};

// The merged text in order: passages that are settled, and overlaps that need a person.
struct TextMerge {
    std::vector<std::variant<Text, Overlap>> passages;

    void append(TextView settled);
    void append(Text&& settled);
    void append(const char16_t* settled) { append(TextView(settled)); }
    // It is settled if its sides are alike.
    void append(Overlap overlap);
    void append(TextMerge more);

    bool hasOverlaps() const;
    // None while there is an overlap.
    std::optional<Text> text() const;
    // With this side's version of every overlap.
    Text choosing(Side side) const;
    // Where they stand in that text.
    std::vector<Span> overlapsIn(Side side) const;

    // Calls `change(text, side)` for each text in order, with no side for one that is settled.
    void forEachText(const auto& change) {
        for (auto& passage : passages) {
            if (auto* overlap = std::get_if<Overlap>(&passage)) {
                change(overlap->mine, std::optional(Side::Mine));
                change(overlap->theirs, std::optional(Side::Theirs));
            } else {
                change(std::get<Text>(passage), std::optional<Side>());
            }
        }
    }
};

// A merge of one passage.
TextMerge mergeOf(auto passage) {
    TextMerge merge;
    merge.append(std::move(passage));
    return merge;
}

} // namespace satchel
