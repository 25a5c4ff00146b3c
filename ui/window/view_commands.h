#pragma once

#include "ui/context/window_context.h"

#include <QAction>

namespace satchel {

class NoteListPane;
class Sidebar;

// What the window shows: which panes and notes, the order of the list, and the size of the text.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    struct Panes {
        Sidebar& sidebar;
        NoteListPane& list;
        QWidget& outline;
    };

    ViewCommands(WindowContext& context, const Panes& panes);

private:
    QAction* addSorting(const CommandInfo& command, Sorting sorting);
    void zoomTo(int percent);
    void follow();

    WindowContext& context_;
    Panes panes_;
    QAction* outline_;
    QAction* focusMode_;
};

} // namespace satchel
