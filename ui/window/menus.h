#pragma once

#include <QList>

class QAction;
class QMenu;

namespace satchel {

class AccountActions;
class ConflictActions;
class FilingActions;
class FindBar;
class FormatActions;
class HistoryActions;
class MainWindow;
class NavigationActions;
class NoteActions;
class NoteListPane;
class ShelfActions;
class Sidebar;
class ViewActions;
class Workspace;

// The parts of the window that have commands.
struct MenuSources {
    Sidebar& sidebar;
    NoteListPane& list;
    const NoteActions& notes;
    const FilingActions& filing;
    const ShelfActions& shelves;
    const FindBar& find;
    const FormatActions& format;
    const ViewActions& view;
    const NavigationActions& navigation;
    const ConflictActions& conflicts;
    const HistoryActions& history;
    const AccountActions& account;
    QList<QAction*> attachments;
    QList<QAction*> preview;
    QList<QAction*> print;
    QList<QAction*> imports;
    QList<QAction*> exports;
};

// Fills the menu bar, and returns the context menu of a note.
QMenu* buildMenus(MainWindow& window, Workspace& workspace, const MenuSources& from);

} // namespace satchel
