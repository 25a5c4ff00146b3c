#pragma once

#include "sync/merge/diff.h"
#include "sync/merge/text_merge.h"

namespace satchel {

// One side's text, and the hunks of diffLines() that lead there within a stretch of the base.
struct ChangedLines {
    QStringView text;
    std::span<const Hunk> hunks;
};

// Merges a stretch of whole lines in which both sides have changed something.
TextMerge mergeWords(QStringView base, Span stretch, const ChangedLines& mine, const ChangedLines& theirs);

} // namespace satchel
