#pragma once

#include "ui/editor/scrolled_page.h"

class QMouseEvent;

namespace satchel {

class NoteEditor;

// What can be clicked on an editor's page, apart from links: boxes, folds, buttons and handles.
class PageControls : public QObject {
    Q_OBJECT

public:
    explicit PageControls(NoteEditor& editor);

    // Folds or unfolds the innermost callout, item or section that has the caret.
    void toggleFoldAtCaret();
    void unfoldAll();
    void copyCode(Span block);
    // In the viewport.
    std::vector<std::pair<QRectF, Figure>> visibleFigures() const;

signals:
    void tableMenuRequested(QPoint globalPoint);
    void attachmentActivated(const satchel::DocumentId& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Resizing {
        std::shared_ptr<const std::optional<Span>> picture;
        QRectF rect;
    };

    // In the viewport.
    std::vector<Control> visibleControls() const;
    std::optional<Control> controlAt(QPointF point) const;
    std::optional<std::pair<QRectF, Figure>> figureAt(QPointF point) const;
    bool isOnHandle(QPointF point) const;
    bool isFolded(const Control& control) const;
    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    void finishResizing();
    void act(const Control& control);
    bool toggleFold(qsizetype position);
    void scrollTable(const Control& bar, qreal x);
    void paint(QPainter& painter) const;

    NoteEditor& editor_;
    std::optional<QPointF> pointer_;
    std::optional<Control> pressed_;
    std::optional<Resizing> resizing_;
    // The block whose button says that it was copied, until the pointer leaves it.
    std::optional<Span> copied_;
};

} // namespace satchel
