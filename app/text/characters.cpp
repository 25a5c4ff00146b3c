#include "app/text/characters.h"

#include <QTextBoundaryFinder>

namespace satchel {

QString firstCharacters(const QString& text, qsizetype count) {
    // The longest emoji has 15 code units. A longer pile of accents counts as several characters, or a limit
    // would not bound the size.
    constexpr qsizetype longestCharacter = 16;
    if (text.size() <= count) {
        return text;
    }
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text.left((count + 1) * longestCharacter));
    qsizetype end = 0;
    for (; count > 0 && end < text.size(); --count) {
        graphemes.setPosition(end);
        end = std::min(graphemes.toNextBoundary(), end + longestCharacter);
        if (end < text.size() && text[end].isLowSurrogate() && text[end - 1].isHighSurrogate()) {
            --end;
        }
    }
    return text.left(end);
}

} // namespace satchel
