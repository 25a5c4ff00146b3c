#pragma once

#include <QString>

#include <vector>

namespace satchel {

// The words of a text, by which a version of it is told from another text.
class HashedWords {
public:
    explicit HashedWords(QStringView text);

    // From 0 to 1. A text that another has only been added to is at least `alike` to it.
    double likenessTo(const HashedWords& other) const;

    static constexpr double alike = 0.5;

private:
    // Sorted.
    std::vector<size_t> hashes_;
};

bool areAlike(QStringView one, QStringView other);

} // namespace satchel
