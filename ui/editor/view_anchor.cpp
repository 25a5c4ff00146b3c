#include "ui/editor/view_anchor.h"

#include "app/editing/positions.h"

#include <QScrollBar>

namespace satchel {
ViewAnchor::ViewAnchor(ExactTextEdit& editor)
    : editor_(editor), selection_{editor.textCursor().selectionStart(), editor.textCursor().selectionEnd()},
      isCaretAtStart_(editor.textCursor().position() == selection_.begin) {
    const bool isCaretSeen = editor.viewport()->rect().contains(editor.cursorRect().center());
    const QTextCursor pivot = isCaretSeen ? editor.textCursor() : editor.cursorForPosition({});
    pivot_ = pivot.position();
    pivotTop_ = editor.cursorRect(pivot).top();
    // Someone who has not yet moved into the note would rather see what has come at its top.
    staysAtTop_ = pivot_ == 0;
}

void ViewAnchor::follow(const TextEdit& edit, bool startsLine) {
    // Typing goes on from the word before the caret, unless there is none on its line.
    const Sticks ofCaret = startsLine ? Sticks::ToNext : Sticks::ToPrevious;
    const bool isSelecting = selection_.size() > 0;
    selection_.begin = positionAfter(edit, selection_.begin, isSelecting ? Sticks::ToNext : ofCaret);
    selection_.end = std::max(
        selection_.begin, positionAfter(edit, selection_.end, isSelecting ? Sticks::ToPrevious : ofCaret));
    pivot_ = positionAfter(edit, pivot_, ofCaret);
}

void ViewAnchor::restore() {
    editor_.setTextCursor(
        editor_.cursorOver(isCaretAtStart_ ? Span{selection_.end, selection_.begin} : selection_));
    QScrollBar& bar = *editor_.verticalScrollBar();
    if (staysAtTop_) {
        bar.setValue(0);
        return;
    }
    // The bar counts lines, whose heights differ, so the view starts at the pivot's paragraph and is nudged.
    const QTextCursor pivot = editor_.cursorOver({pivot_, pivot_});
    bar.setValue(pivot.block().firstLineNumber());
    const int halfALine = editor_.fontMetrics().height() / 2;
    const auto offset = [&] { return editor_.cursorRect(pivot).top() - pivotTop_; };
    while (offset() < -halfALine && bar.value() > 0) {
        bar.triggerAction(QScrollBar::SliderSingleStepSub);
    }
    while (offset() > halfALine && bar.value() < bar.maximum()) {
        bar.triggerAction(QScrollBar::SliderSingleStepAdd);
    }
}

} // namespace satchel
