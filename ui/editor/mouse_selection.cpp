#include "ui/editor/mouse_selection.h"

#include "app/markdown/scanning.h"
#include "ui/editor/caret_moves.h"
#include "ui/editor/clipboard.h"
#include "ui/editor/note_editor.h"
#include "ui/widgets/composition.h"

#include <QApplication>
#include <QClipboard>
#include <QDrag>
#include <QDropEvent>
#include <QPainter>

namespace satchel {

MouseSelection::MouseSelection(NoteEditor& editor) : QObject(&editor), editor_(editor) {
    editor.setAcceptDrops(true);
    editor.viewport()->setMouseTracking(true);
    editor.viewport()->installEventFilter(this);
    edgeTimer_.setInterval(30ms);
    connect(&edgeTimer_, &QTimer::timeout, this, &MouseSelection::scrollAtEdge);
    connect(&editor, &NoteEditor::textChanged, this, [this] {
        origin_ = origin_ ? std::optional(Span{editor_.anchor(), editor_.anchor()}) : std::nullopt;
        dropPosition_.reset();
    });
    connect(&editor, &NoteEditor::painting, this, [this](QPainter& painter) {
        if (dropPosition_) {
            painter.fillRect(editor_.page().caretRect(*dropPosition_).adjusted(-1, 0, 1, 0).toRect(),
                             colors().accent);
        }
    });
}

bool MouseSelection::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        drop(*static_cast<QDropEvent*>(event));
        return true;
    case QEvent::DragLeave:
        dropPosition_.reset();
        edgeTimer_.stop();
        editor_.viewport()->update();
        return true;
    default:
        return false;
    }
}

Span MouseSelection::unitAt(QPoint point) const {
    const QStringView text = editor_.text();
    const qsizetype position = editor_.page().positionAt(point);
    return unit_ == Unit::Word ? wordAt(text, position)
           : unit_ == Unit::Line
               ? Span{markdown::lineStart(text, position), markdown::nextLine(text, position)}
               : Span{position, position};
}

void MouseSelection::press(const QMouseEvent& event) {
    commitComposition();
    const qsizetype position = editor_.page().positionAt(event.pos());
    const Span selected = editor_.selection();
    const bool isOnSelection = selected.begin < position && position < selected.end;
    if (event.button() != Qt::LeftButton) {
        if (!isOnSelection) {
            editor_.holdMarks(true);
            editor_.select(position, position);
        }
        return;
    }
    const bool isThird = sinceDoubleClick_.isValid() &&
                         sinceDoubleClick_.elapsed() < QApplication::doubleClickInterval() &&
                         (event.pos() - pointer_).manhattanLength() < QApplication::startDragDistance();
    unit_ = event.type() == QEvent::MouseButtonDblClick ? Unit::Word : isThird ? Unit::Line : Unit::Character;
    sinceDoubleClick_.invalidate();
    pointer_ = event.pos();
    editor_.holdMarks(true);
    if (unit_ == Unit::Word) {
        // The first click may have brought marks, and moved the word from under the pointer.
        sinceDoubleClick_.start();
        origin_ = wordAt(editor_.text(), selected.size() == 0 &&
                                                 editor_.page().lines().indexAt(position) ==
                                                     editor_.page().lines().indexAt(selected.begin) &&
                                                 wasClicked_
                                             ? selected.begin
                                             : position);
        editor_.select(*origin_);
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        origin_ = {editor_.anchor(), editor_.anchor()};
        extend();
    } else if (unit_ == Unit::Character && isOnSelection) {
        grabbed_ = event.pos();
    } else {
        origin_ = unitAt(event.pos());
        extend();
    }
    wasClicked_ = unit_ == Unit::Character;
}

void MouseSelection::extend() {
    const Span unit = unitAt(pointer_);
    if (unit.begin < origin_->begin) {
        editor_.select(origin_->end, unit.begin);
    } else {
        editor_.select(origin_->begin, std::max(unit.end, origin_->end));
    }
}

void MouseSelection::move(const QMouseEvent& event) {
    editor_.viewport()->setCursor(Qt::IBeamCursor);
    if (!event.buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    if (grabbed_ && (event.pos() - *grabbed_).manhattanLength() >= QApplication::startDragDistance()) {
        drag();
    } else if (origin_ && std::exchange(pointer_, event.pos()) != event.pos()) {
        extend();
        if (!edgeTimer_.isActive()) {
            edgeTimer_.start();
        }
    }
}

void MouseSelection::scrollAtEdge() {
    // A drag that comes from elsewhere never gets beyond the edge.
    const int inset = dropPosition_ ? 20 : 0;
    const int beyond =
        pointer_.y() - std::clamp(pointer_.y(), inset, std::max(inset, editor_.viewport()->height() - inset));
    if (beyond != 0) {
        editor_.page().scrollBy(beyond);
        editor_.refresh();
    }
    if (beyond != 0 && origin_) {
        extend();
    }
}

void MouseSelection::release(const QMouseEvent& event) {
    QClipboard& clipboard = *QApplication::clipboard();
    edgeTimer_.stop();
    if (std::exchange(grabbed_, std::nullopt)) {
        editor_.select(unitAt(event.pos()));
    }
    if (std::exchange(origin_, std::nullopt) && editor_.selection().size() > 0 &&
        clipboard.supportsSelection()) {
        clipboard.setMimeData(copyOfSelection(editor_).release(), QClipboard::Selection);
    }
    if (const QMimeData* data = event.button() == Qt::MiddleButton && clipboard.supportsSelection()
                                    ? clipboard.mimeData(QClipboard::Selection)
                                    : nullptr) {
        editor_.select(editor_.caret(), editor_.caret());
        pasteInto(editor_, *data, PasteAs::Markdown);
    }
    editor_.holdMarks(false);
}

// Text that is dragged out of the editor is copied, so that no other program can take it out of the note.
void MouseSelection::drag() {
    grabbed_.reset();
    auto* dragged = new QDrag(&editor_);
    dragged->setMimeData(copyOfSelection(editor_).release());
    dragged->exec(Qt::CopyAction | Qt::MoveAction, Qt::MoveAction);
    editor_.holdMarks(false);
}

void MouseSelection::drop(QDropEvent& event) {
    const bool isOwn = event.source() == &editor_;
    pointer_ = event.position().toPoint();
    const qsizetype position = editor_.page().positionAt(pointer_);
    // After a move, a file manager would delete the file while it is being read.
    event.setDropAction(isOwn ? event.proposedAction() : Qt::CopyAction);
    event.setAccepted(!editor_.isReadOnly() && !event.mimeData()->formats().isEmpty());
    const bool isHovering = event.isAccepted() && event.type() != QEvent::Drop;
    dropPosition_ = isHovering ? std::optional(position) : std::nullopt;
    editor_.viewport()->update();
    if (isHovering != edgeTimer_.isActive()) {
        std::invoke(isHovering ? qOverload<>(&QTimer::start) : &QTimer::stop, edgeTimer_);
    }
    if (isHovering || !event.isAccepted()) {
        return;
    }
    editor_.setFocus();
    if (const Span moved = editor_.selection(); isOwn && event.dropAction() == Qt::MoveAction) {
        // As one edit, which is one step to undo.
        const Span passed = position < moved.begin ? Span{position, moved.begin}
                                                   : Span{moved.end, std::max(position, moved.end)};
        editor_.apply(exchanged({editor_.text(), moved}, moved, passed)
                          .replacing(editor_.draft(), {0, editor_.text().size()}));
    } else {
        editor_.select(position, position);
        pasteInto(editor_, *event.mimeData(), PasteAs::Markdown);
    }
}

} // namespace satchel
