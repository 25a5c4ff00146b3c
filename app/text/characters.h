#pragma once

#include <QString>

// Limits count characters as a reader does: an emoji, a flag or a letter with its accents is one.
namespace satchel {

// The start of the text, with at most so many characters.
QString firstCharacters(const QString& text, qsizetype count);

inline bool fitsIn(const QString& text, qsizetype characters) {
    return firstCharacters(text, characters).size() == text.size();
}

} // namespace satchel
