#pragma once

#include "sync/diff/diff.h"

#include <QString>

#include <optional>

namespace satchel::markdown {

// Small steps through source text. Each gives the position after what it has read.

// A line break past either end.
inline QChar charAt(QStringView text, qsizetype at) {
    return at >= 0 && at < text.size() ? text[at] : QChar(u'\n');
}

inline bool isLineBreak(QChar character) {
    return character == u'\n' || character == u'\r';
}

qsizetype skipAny(QStringView text, qsizetype from, QStringView characters);
// The end of the text, if none of them comes.
qsizetype findAny(QStringView text, qsizetype from, QStringView characters);
// Like indexOf(), and many times quicker where the first of the signs is rare.
qsizetype findSigns(QStringView text, QStringView signs, qsizetype from = 0);
inline bool hasSigns(QStringView text, QStringView signs) {
    return findSigns(text, signs) >= 0;
}
qsizetype lineStart(QStringView text, qsizetype at);
qsizetype lineEnd(QStringView text, qsizetype at);
qsizetype nextLine(QStringView text, qsizetype at);
// Without the last one's line break.
inline Span wholeLines(QStringView text, Span span) {
    return {lineStart(text, span.begin), lineEnd(text, span.end)};
}
bool isBlankLine(QStringView text, qsizetype start);

// [label]
std::optional<qsizetype> scanLabel(QStringView text, qsizetype from);

// A link's address and title as they are written, without their brackets or quotation marks.
struct Destination {
    Span address;
    Span title;
    qsizetype end = 0;
};
Destination scanDestination(QStringView text, qsizetype from);

QString unescaped(QStringView markdown);

} // namespace satchel::markdown
