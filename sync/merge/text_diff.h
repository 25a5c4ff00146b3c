#pragma once

#include "sync/merge/diff.h"

#include <QString>

namespace satchel {

// All spans here count UTF-16 code units, and never cut a word or a grapheme.

std::vector<Hunk> diffLines(QStringView before, QStringView after);
// Changes with only spaces between them count as one. A very long passage counts as replaced whole.
std::vector<Hunk> diffWords(QStringView before, QStringView after);
// By line, then by word within the lines that changed.
std::vector<Hunk> diffText(QStringView before, QStringView after);

inline QStringView slice(QStringView text, Span span) {
    return text.sliced(span.begin, span.size());
}

struct TextEdit {
    Span replaced;
    QString text;
};

// The edits that turn one text into the other, last first, so that each leaves the next one's span valid.
std::vector<TextEdit> editsBetween(QStringView before, QStringView after);

} // namespace satchel
