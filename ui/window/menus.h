#pragma once

class QMenu;

namespace satchel {

class AccountActions;
class MainWindow;
class NoteActions;
class Sidebar;
class Workspace;

// Fills the menu bar, and returns the context menu of a note.
QMenu* buildMenus(MainWindow& window, Workspace& workspace, Sidebar& sidebar, const NoteActions& notes,
                  const AccountActions& account);

} // namespace satchel
