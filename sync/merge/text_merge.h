#pragma once

#include <QString>

#include <optional>
#include <variant>
#include <vector>

namespace satchel {

enum class Side { Mine, Theirs };

// A passage that the two sides changed in different ways.
struct Overlap {
    QString mine;
    QString theirs;

    // Mine and then theirs, with what has to stand between them.
    QString both() const;
    bool operator==(const Overlap&) const = default;
};

// The merged text in order: passages that are settled, and overlaps that need a person.
struct TextMerge {
    std::vector<std::variant<QString, Overlap>> passages;

    void appendMerged(QStringView text);
    // None while there is an overlap.
    std::optional<QString> text() const;
};

// Merges by line, then by word where lines collide. Swapping mine and theirs gives the same text.
TextMerge mergeText(QStringView base, QStringView mine, QStringView theirs);

// For versions with no known ancestor: what they share is settled, and every difference is an overlap.
TextMerge compareText(QStringView mine, QStringView theirs);

} // namespace satchel
