#pragma once

#include "sync/diff/text_diff.h"

#include <QString>

namespace satchel {

static_assert(std::is_same_v<Offset, qsizetype>);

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
