#pragma once

#include "sync/merge/added_lines.h"
#include "sync/merge/diff.h"
#include "sync/merge/text_merge.h"

namespace satchel {

// Part of the base that one side replaced.
struct Change {
    Span replaced;
    QStringView text;
    Side side;
};

// What one side did to the base, taken a stretch of lines at a time, in order.
class SideChanges {
public:
    static constexpr qsizetype none = std::numeric_limits<qsizetype>::max();

    SideChanges(QStringView base, QStringView text, Side side);

    // Where the first changed lines past the stretch begin.
    qsizetype nextChange() const { return end_ < lines_.size() ? lines_[end_].before.begin : none; }
    void beginStretch() { begin_ = end_; }
    // Takes the next changed lines into the stretch if they touch the base up to `end`, which grows with
    // them.
    bool absorb(qsizetype& end);

    QStringView versionOf(Span stretch) const;
    // Word by word.
    std::vector<Change> changesInStretch() const;

    // The lines that this side moved, and that the other moved, changed or removed.
    LineCounts linesContestedBy(const SideChanges& other) const;
    // Whether words that it removed in one place have turned up in another.
    bool hasMoved(QStringView removed);

private:
    qsizetype shiftBefore(size_t hunk) const;
    LineCounts removedLines() const;

    QStringView base_;
    QStringView text_;
    Side side_;
    std::vector<Hunk> lines_;
    size_t begin_ = 0;
    size_t end_ = 0;
    // How much more often each word stands in the text than in the base. Counted when first asked for.
    std::optional<QHash<QStringView, int>> wordGains_;
};

} // namespace satchel
