#include "app/writing/outline.h"

#include "app/writing/markdown_text.h"
#include "sync/merge/markdown_lines.h"

#include <QStringTokenizer>

namespace satchel {

std::vector<Heading> headingsOf(QStringView body) {
    constexpr size_t mostHeadings = 2000;
    constexpr qsizetype deepest = 6;
    std::vector<Heading> headings;
    OpenFence fence = OpenFence::None;
    for (int number = 0; const QStringView line : body.tokenize(u'\n')) {
        fence = fenceAfter(fence, line);
        if (const qsizetype level = fence == OpenFence::None && isHeading(line) ? line.indexOf(u' ') : 0;
            level > 0 && level <= deepest && headings.size() < mostHeadings) {
            headings.push_back(
                {static_cast<int>(level), line.sliced(level).left(200).trimmed().toString(), number});
        }
        ++number;
    }
    return headings;
}

qsizetype countWords(QStringView body) {
    qsizetype words = 0;
    bool isCounted = false;
    for (const QChar character : body) {
        const QChar::Script script = character.unicode() < 0x3000 ? QChar::Script_Common : character.script();
        const bool isOwnWord = script == QChar::Script_Han || script == QChar::Script_Hiragana ||
                               script == QChar::Script_Katakana;
        if (isOwnWord || character.isSpace()) {
            words += isOwnWord ? 1 : 0;
            isCounted = false;
        } else if (character.isLetterOrNumber() && !std::exchange(isCounted, true)) {
            ++words;
        }
    }
    return words;
}

} // namespace satchel
