#include "ui/editor/note_editor.h"

#include "ui/editor/markdown_highlighter.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace satchel {
namespace {

constexpr int columnCharacters = 80;
constexpr int leastMargin = 20;
// Room for a code block's tint around its text.
constexpr int textInset = 10;

} // namespace

NoteEditor::NoteEditor() : highlighter_(new MarkdownHighlighter(document())) {
    setObjectName(u"body"_s);
    setAccessibleName(tr("Note text"));
    setPlaceholderText(tr("Start typing. Everything is saved as you go."));
    setFrameShape(QFrame::NoFrame);
    setFont(noteFont());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u'0'));
    // Or the column would shift when the note outgrows the window.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(textInset);
    connect(document(), &QTextDocument::contentsChange, this, [this] {
        if (!changingByItself_) {
            emit edited();
        }
    });
}

void NoteEditor::load(const QString& text) {
    const QScopedValueRollback loading(changingByItself_, true);
    setPlainText(text);
}

void NoteEditor::applyChange(const std::vector<TextEdit>& edits) {
    if (edits.empty()) {
        return;
    }
    const QScopedValueRollback applying(changingByItself_, true);
    QScrollBar& bar = *verticalScrollBar();
    const bool wasAtTop = bar.value() == 0;
    const QTextCursor topLine(firstVisibleBlock());
    const int linesIntoTop = bar.value() - topLine.block().firstLineNumber();

    QTextCursor change(document());
    change.beginEditBlock();
    for (const TextEdit& edit : edits) {
        cursorOver(edit.replaced).insertText(edit.text);
    }
    change.endEditBlock();
    // Otherwise Undo would revert the other device's text.
    document()->clearUndoRedoStacks();
    bar.setValue(wasAtTop ? 0 : topLine.block().firstLineNumber() + linesIntoTop);
}

bool NoteEditor::isComposing() const {
    return !textCursor().block().layout()->preeditAreaText().isEmpty();
}

bool NoteEditor::event(QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        // The margins scroll too.
        wheelEvent(static_cast<QWheelEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::Resize) {
        centreColumn();
    } else if (event->type() == QEvent::PaletteChange) {
        const QScopedValueRollback restyling(changingByItself_, true);
        highlighter_->rehighlight();
    }
    return ExactTextEdit::event(event);
}

void NoteEditor::centreColumn() {
    const QString sample = u"the quick brown fox jumps over the lazy dog "_s;
    const int ideal =
        fontMetrics().horizontalAdvance(sample) * columnCharacters / static_cast<int>(sample.size());
    const int margin = std::max(leastMargin, (width() - ideal) / 2 - textInset);
    setViewportMargins(margin, 0, margin - verticalScrollBar()->sizeHint().width(), 0);
    emit marginChanged(margin + textInset);
}

void NoteEditor::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        QRect code;
        const auto paintCode = [&] { paintBox(painter, std::exchange(code, {}), colors().code); };
        for (const auto& [block, rect] : visibleBlocks()) {
            if (MarkdownHighlighter::isCode(block)) {
                code |= rect;
            } else if (!code.isNull()) {
                paintCode();
            }
        }
        paintCode();
    }
    ExactTextEdit::paintEvent(event);
}

} // namespace satchel
