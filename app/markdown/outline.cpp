#include "app/markdown/outline.h"

#include "app/markdown/tree.h"

namespace satchel {

std::vector<Heading> headingsOf(QStringView body) {
    constexpr size_t mostHeadings = 2000;
    std::vector<Heading> headings;
    forEachNode(markdown::parse(body), [&](const markdown::Node& node) {
        if (node.kind == markdown::Kind::Heading && node.content.size() > 0 &&
            headings.size() < mostHeadings) {
            headings.push_back({node.number, plainText(node, body).left(200).simplified(), node.range.begin});
        }
    });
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
