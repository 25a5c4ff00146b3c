#include "ui/editor/caret.h"

#include "ui/editor/note_editor.h"

#include <QApplication>
#include <QPainter>
#include <QStyleHints>

namespace satchel {

Caret::Caret(NoteEditor& editor) : QObject(&editor), editor_(editor) {
    connect(&timer_, &QTimer::timeout, this, [this] {
        isLit_ = !isLit_;
        editor_.viewport()->update(editor_.caretRect());
    });
    connect(&editor, &NoteEditor::selectionChanged, this, &Caret::restart);
    connect(qApp, &QApplication::focusChanged, this, &Caret::restart);
    connect(QApplication::styleHints(), &QStyleHints::cursorFlashTimeChanged, this, &Caret::restart);
}

void Caret::restart() {
    if (!std::exchange(isLit_, true)) {
        editor_.viewport()->update();
    }
    timer_.stop();
    if (const int period = QApplication::cursorFlashTime();
        period > 0 && editor_.hasFocus() && !editor_.isReadOnly()) {
        timer_.start(period / 2);
    }
}

void Caret::paint(QPainter& painter) {
    if (isLit_ && editor_.hasFocus() && !editor_.isReadOnly() && editor_.selection().size() == 0) {
        painter.fillRect(editor_.caretRect(), colors().accent);
    }
}

} // namespace satchel
