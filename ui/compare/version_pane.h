#pragma once

#include "ui/widgets/exact_text_edit.h"

namespace satchel {

// Which colours mark a version's changes.
enum class Tint { Mine, Theirs, Neutral };

QColor lineColor(Tint tint);
QColor wordColor(Tint tint);

// Around text that has moved.
QPen movePen();

// What is marked in a version. The spans may overlap, and come in any order.
struct VersionMarks {
    std::vector<Span> lines;
    std::vector<Span> words;
    std::vector<Span> moves;
    // If it is set, only these have the version's colour, and the changes that merge by themselves are grey.
    std::optional<std::vector<Span>> overlaps;
};

// One version of a note, read-only, with its changed lines tinted and its changed words marked.
class VersionPane : public ExactTextEdit {
    Q_OBJECT

public:
    VersionPane(const QString& text, Tint tint, VersionMarks marks);

    Tint tint() const { return tint_; }
    // Whether these lines hold something in the version's colour.
    bool isColoured(Span lines) const;
    // The marked words that can be seen now, and those among them that have the version's colour.
    QStringList markedWords() const;
    QStringList colouredWords() const;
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
    std::vector<QRect> bandsOf(const std::vector<Span>& lines) const;

    Tint tint_;
    int topLine_ = 0;
    // Each in order.
    VersionMarks marks_;
    std::vector<Span> colouredLines_;
};

} // namespace satchel
