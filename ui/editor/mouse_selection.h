#pragma once

#include "sync/diff/diff.h"

#include <QElapsedTimer>
#include <QPoint>
#include <QTimer>

#include <optional>

class QDropEvent;
class QMouseEvent;

namespace satchel {

class NoteEditor;

// Selects in an editor with the mouse, drags the selection, and takes what is dropped.
class MouseSelection : public QObject {
    Q_OBJECT

public:
    explicit MouseSelection(NoteEditor& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Unit { Character, Word, Line };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    Span unitAt(QPoint point) const;
    void extend();
    void scrollAtEdge();
    void drag();
    void drop(QDropEvent& event);

    NoteEditor& editor_;
    Unit unit_ = Unit::Character;
    // What the press has selected, for as long as the button is down.
    std::optional<Span> origin_;
    // Where the selection was pressed, until it is dragged or the button is let go.
    std::optional<QPoint> grabbed_;
    std::optional<qsizetype> dropPosition_;
    QPoint pointer_;
    // The last press put the caret somewhere.
    bool wasClicked_ = false;
    QElapsedTimer sinceDoubleClick_;
    QTimer edgeTimer_;
};

} // namespace satchel
