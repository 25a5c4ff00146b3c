#pragma once

class QMainWindow;
class QMenu;

namespace satchel {

class AccountActions;
class NoteActions;
class Sidebar;
class Workspace;

// Menus that also open from elsewhere in the window.
struct PopupMenus {
    QMenu* note;
    QMenu* sync;
};

PopupMenus buildMenus(QMainWindow& window, Workspace& workspace, Sidebar& sidebar, const NoteActions& notes,
                      const AccountActions& account);

} // namespace satchel
