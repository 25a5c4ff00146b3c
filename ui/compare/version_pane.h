#pragma once

#include "ui/widgets/exact_text_edit.h"

namespace satchel {

// Which colours mark a version's changes.
enum class Tint { Mine, Theirs, Neutral };

QColor lineColor(Tint tint);
QColor wordColor(Tint tint);

// One version of a note, read-only, with its changed lines tinted and its changed words marked.
class VersionPane : public ExactTextEdit {
    Q_OBJECT

public:
    // The spans may overlap, and come in any order.
    VersionPane(const QString& text, Tint tint, std::vector<Span> lines, std::vector<Span> words);

    Tint tint() const { return tint_; }
    // The marked words that can be seen now.
    QStringList markedWords() const;
    Span visibleText() const;
    // Where each of these lines starts in the viewport. One out of sight is just beyond the edge.
    std::vector<int> topsOf(const std::vector<qsizetype>& lineStarts) const;

    // The start of the paragraph at the top, and how many of its lines are scrolled away.
    std::pair<qsizetype, int> top() const;
    void scrollTo(qsizetype position, int linesIn);
    void centreOn(qsizetype position);

signals:
    // By any means. The scroll bar is silent when the caret moves the view.
    void scrolled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // Only what can be seen is marked, so that a long note with many changes stays quick.
    void markVisibleWords();

    Tint tint_;
    int topLine_ = 0;
    std::vector<Span> lines_;
    std::vector<Span> words_;
};

} // namespace satchel
