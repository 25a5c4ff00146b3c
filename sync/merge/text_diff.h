#pragma once

#include "sync/merge/diff.h"

#include <QString>

namespace satchel {

// All spans here count UTF-16 code units, and never cut a word or a grapheme. An insertion or a deletion that
// could stand in several places is put where it is of whole lines, and otherwise as late as it can be.

// Changes with only blank lines between them count as one, since one blank line matches any other.
std::vector<Hunk> diffLines(QStringView before, QStringView after);
// The words that differ within some of the hunks of diffLines(). A very long passage counts as replaced
// whole.
std::vector<Hunk> diffWords(QStringView before, QStringView after, std::span<const Hunk> lines);
// By line, then by word within the lines that changed.
std::vector<Hunk> diffText(QStringView before, QStringView after);

inline QStringView slice(QStringView text, Span span) {
    return text.sliced(span.begin, span.size());
}

inline bool isLineStart(QStringView text, qsizetype at) {
    return at == 0 || text[at - 1] == u'\n';
}

inline bool isBlank(QStringView text) {
    return text.trimmed().isEmpty();
}

struct TextEdit {
    Span replaced;
    QString text;
};

// The edits that turn one text into the other, last first, so that each leaves the next one's span valid.
std::vector<TextEdit> editsBetween(QStringView before, QStringView after);

// The one stretch outside which the texts are alike. It may cut a word.
Hunk differingStretch(QStringView before, QStringView after);
// The same, but never with half of a surrogate pair.
Hunk differingCharacters(QStringView before, QStringView after);

} // namespace satchel
