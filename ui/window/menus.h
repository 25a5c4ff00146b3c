#pragma once

class QMenu;

namespace satchel {

class AccountActions;
class ConflictActions;
class HistoryActions;
class MainWindow;
class NoteActions;
class Sidebar;
class Workspace;

struct MenuActions {
    const NoteActions& notes;
    const ConflictActions& conflicts;
    const HistoryActions& history;
    const AccountActions& account;
};

// Fills the menu bar, and returns the context menu of a note.
QMenu* buildMenus(MainWindow& window, Workspace& workspace, Sidebar& sidebar, const MenuActions& actions);

} // namespace satchel
