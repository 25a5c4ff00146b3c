#pragma once

#include "sync/diff/diff.h"
#include "sync/merge/added_lines.h"
#include "sync/merge/passages.h"

#include <limits>

namespace satchel::merging {

// Part of the base that one side replaced.
struct Change {
    enum class Kind { Words, Margin, LineBreak };

    Span replaced;
    // A view of the side's whole text.
    TextView text;
    Side side;
    Kind kind = Kind::Words;
};

// What one side did to the base, taken a stretch of lines at a time, in order.
class SideChanges {
public:
    static constexpr Offset none = std::numeric_limits<Offset>::max();

    SideChanges(TextView base, TextView text, Side side);

    // Where the first changed lines past the stretch begin.
    Offset nextChange() const { return end_ < lines_.size() ? lines_[end_].before.begin : none; }
    void beginStretch() { begin_ = end_; }
    // Takes the next changed lines into the stretch if they touch the base up to `end`, which grows with
    // them.
    bool absorb(Offset& end);

    TextView versionOf(Span stretch) const;
    // Word by word.
    std::vector<Change> changesInStretch() const;

    // The lines that this side moved, and that the other moved, changed or removed.
    LineCounts linesContestedBy(const SideChanges& other) const;
    // Whether words that it removed in one place have turned up in another.
    bool hasMoved(TextView removed);

private:
    Offset shiftBefore(size_t hunk) const;
    LineCounts removedLines() const;

    TextView base_;
    TextView text_;
    Side side_;
    std::vector<Hunk> lines_;
    size_t begin_ = 0;
    size_t end_ = 0;
    // How much more often each word stands in the text than in the base. Counted when first asked for.
    std::optional<std::unordered_map<TextView, int>> wordGains_;
};

} // namespace satchel::merging
