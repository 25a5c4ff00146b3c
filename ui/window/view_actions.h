#pragma once

#include "app/workspace/workspace.h"

#include <QAction>

namespace satchel {

class EditorPane;

// How the window looks: which panes show, the order of the list, and the size of the text.
class ViewActions : public QObject {
    Q_OBJECT

public:
    struct Panes {
        QWidget& sidebar;
        QWidget& list;
        EditorPane& editor;
        QWidget& outline;
    };

    ViewActions(Workspace& workspace, const Panes& panes);

    QList<QAction*> sortings() const { return sortings_; }
    QList<QAction*> zooms() const { return zooms_; }
    QAction* outline() const { return outline_; }
    QAction* focusMode() const { return focusMode_; }

private:
    void addSorting(const QString& text, const QString& objectName, Sorting sorting);
    void addZoom(const QString& text, const QString& objectName, const QList<QKeySequence>& keys, int step);
    void follow();

    Workspace& workspace_;
    Panes panes_;
    QList<QAction*> sortings_;
    QList<QAction*> zooms_;
    QAction* outline_;
    QAction* focusMode_;
};

} // namespace satchel
