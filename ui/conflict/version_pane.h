#pragma once

#include "sync/merge/diff.h"
#include "sync/merge/text_merge.h"
#include "ui/widgets/exact_text_edit.h"

namespace satchel {

// One side of a conflict, read-only, with its changed lines tinted and its changed words marked.
class VersionPane : public ExactTextEdit {
    Q_OBJECT

public:
    // The hunks lead from mine to theirs.
    VersionPane(Side side, const QString& text, std::vector<Hunk> lines, std::vector<Hunk> words);

    // The marked words that can be seen now.
    QStringList markedWords() const;
    void scrollToFirstChange();
    // Shows the passage that matches the top of the other pane.
    void follow(const VersionPane& other);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    Span own(const Hunk& hunk) const { return side_ == Side::Mine ? hunk.before : hunk.after; }
    std::span<const Hunk> within(const std::vector<Hunk>& hunks, Span range) const;
    // Only what can be seen is marked, so that a long note with many changes stays quick.
    void markVisibleWords();

    Side side_;
    std::vector<Hunk> lines_;
    std::vector<Hunk> words_;
};

} // namespace satchel
