#include "ui/window/menus.h"

#include "app/workspace/installation.h"
#include "ui/account/account_actions.h"
#include "ui/account/encryption_actions.h"
#include "ui/conflict/conflict_actions.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/format_actions.h"
#include "ui/history/history_actions.h"
#include "ui/list/note_list_pane.h"
#include "ui/navigate/navigation_actions.h"
#include "ui/organise/filing_actions.h"
#include "ui/organise/shelf_actions.h"
#include "ui/organise/sidebar.h"
#include "ui/widgets/parts.h"
#include "ui/window/about_dialog.h"
#include "ui/window/commands.h"
#include "ui/window/main_window.h"
#include "ui/window/note_actions.h"
#include "ui/window/pane_focus.h"
#include "ui/window/settings_dialog.h"
#include "ui/window/view_actions.h"

#include <QApplication>
#include <QMenuBar>

namespace satchel {
namespace {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

using Groups = std::initializer_list<QList<QAction*>>;

void addGroups(QMenu& menu, Groups groups) {
    for (const QList<QAction*>& group : groups) {
        if (!menu.isEmpty()) {
            menu.addSeparator();
        }
        menu.addActions(group);
    }
}

QAction* command(QWidget& window, const QString& text, const QString& objectName, const QKeySequence& keys,
                 const std::function<void()>& act) {
    QAction* action = makeAction(&window, text, objectName);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, &window, act);
    return action;
}

void fillEditMenu(QMenu& menu) {
    // Text fields have slots of these names, and lists have one of them.
    const auto add = [&menu](const QString& text, const QKeySequence& keys, const char* slot,
                             const char* otherwise = "") {
        const auto act = [slot, otherwise] {
            QWidget* field = QApplication::focusWidget();
            for (const char* name : {slot, otherwise}) {
                if (field != nullptr &&
                    field->metaObject()->indexOfMethod(QByteArray(name).append("()").constData()) >= 0) {
                    QMetaObject::invokeMethod(field, name);
                    return;
                }
            }
        };
        menu.addAction(text, keys, &menu, act)->setObjectName(slot);
    };
    add(Menus::tr("&Undo"), QKeySequence::Undo, "undo");
    add(Menus::tr("&Redo"), QKeySequence::Redo, "redo");
    menu.addSeparator();
    add(Menus::tr("Cu&t"), QKeySequence::Cut, "cut");
    add(Menus::tr("&Copy"), QKeySequence::Copy, "copy");
    add(Menus::tr("&Paste"), QKeySequence::Paste, "paste");
    add(Menus::tr("Paste as Plain Te&xt"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, "pastePlainText", "paste");
    add(Menus::tr("Select &All"), QKeySequence::SelectAll, "selectAll");
}

void fillFileMenu(QMenu& menu, MainWindow& window, Workspace& workspace, const MenuSources& from) {
    QAction* settings =
        command(window, Menus::tr("&Settings…"), u"settings"_s, Qt::CTRL | Qt::Key_Comma,
                [&window, &workspace, options = from.account.options() << from.conflicts.alwaysAsk()] {
                    (new SettingsDialog(workspace, options, &window))->open();
                });
    QAction* quit =
        command(window, Menus::tr("&Quit"), u"quit"_s, Qt::CTRL | Qt::Key_Q, [&window] { window.quit(); });
    const auto submenu = [&menu](const QString& title, const QList<QAction*>& actions) {
        auto* inner = new QMenu(title, &menu);
        inner->addActions(actions);
        return inner->menuAction();
    };
    settings->setMenuRole(QAction::PreferencesRole);
    quit->setMenuRole(QAction::QuitRole);
    addGroups(menu,
              {{from.notes.newNote()},
               from.shelves.actions(),
               {submenu(Menus::tr("Impor&t"), from.imports), submenu(Menus::tr("E&xport"), from.exports)},
               from.print,
               {from.notes.restoreAll(), from.notes.emptyTrash(), from.history.restoreLibrary()},
               {settings},
               {command(window, Menus::tr("&Close Window"), u"closeWindow"_s, Qt::CTRL | Qt::Key_W,
                        [&window] { window.close(); }),
                quit}});
}

void fillGoMenu(QMenu& menu, MainWindow& window, const MenuSources& from) {
    const auto section = [&](const QString& text, const QString& objectName, const QKeySequence& keys,
                             Section which) {
        return command(window, text, objectName, keys,
                       [&sidebar = from.sidebar, which] { sidebar.choose(which); });
    };
    QAction* search =
        command(window, Menus::tr("&Search All Notes"), u"searchNotes"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                [&list = from.list, focusMode = from.view.focusMode()] {
                    focusMode->setChecked(false);
                    list.focusSearch();
                });
    addGroups(menu, {{search},
                     from.navigation.actions(),
                     {section(Menus::tr("&All Notes"), u"allNotes"_s, Qt::CTRL | Qt::Key_L, Section::All),
                      section(Menus::tr("&Pinned Notes"), u"pinnedNotes"_s, {}, Section::Pinned),
                      section(Menus::tr("&Trash"), u"showTrash"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                              Section::Trash)},
                     {command(window, Menus::tr("&Next Pane"), u"nextPane"_s, Qt::Key_F6,
                              [&window] { focusPane(window, Towards::Next); }),
                      command(window, Menus::tr("Pre&vious Pane"), u"previousPane"_s, Qt::SHIFT | Qt::Key_F6,
                              [&window] { focusPane(window, Towards::Previous); })}});
}

void fillWindowMenu(QMenu& menu, MainWindow& window) {
    menu.addActions({command(window, Menus::tr("Minimise"), u"minimise"_s, Qt::CTRL | Qt::Key_M,
                             [&window] { window.showMinimized(); }),
                     command(window, Menus::tr("Zoom"), u"zoomWindow"_s, {}, [&window] {
                         window.setWindowState(window.windowState() ^ Qt::WindowMaximized);
                     })});
}

void fillHelpMenu(QMenu& menu, MainWindow& window) {
    QAction* about =
        command(window, Menus::tr("&About Satchel"), u"about"_s, {}, [&window] { showAbout(window); });
    about->setMenuRole(QAction::AboutRole);
    addGroups(menu, {{command(window, Menus::tr("Run a &Command…"), u"commands"_s,
                              Qt::CTRL | Qt::SHIFT | Qt::Key_P, [&window] { showCommandPalette(window); }),
                      command(window, Menus::tr("&Keyboard Shortcuts"), u"shortcuts"_s,
                              Qt::CTRL | Qt::Key_Slash, [&window] { showShortcutSheet(window); })},
                     {about}});
}

} // namespace

QMenu* buildMenus(MainWindow& window, Workspace& workspace, const MenuSources& from) {
    QMenuBar& bar = *window.menuBar();
    fillFileMenu(*bar.addMenu(Menus::tr("&File")), window, workspace, from);
    QMenu& edit = *bar.addMenu(Menus::tr("&Edit"));
    fillEditMenu(edit);
    addGroups(edit, {from.find.commands()});
    QMenu* note = bar.addMenu(Menus::tr("&Note"));
    addGroups(*note, {from.filing.actions(),
                      from.attachments,
                      {from.history.history()},
                      {from.notes.trash(), from.notes.restore()}});
    addGroups(*bar.addMenu(Menus::tr("F&ormat")), {from.format.actions()});
    QMenu& view = *bar.addMenu(Menus::tr("&View"));
    view.addMenu(Menus::tr("&Sort By"))->addActions(from.view.sortings());
    addGroups(view, {from.preview, {from.view.outline(), from.view.focusMode()}, from.view.zooms()});
    fillGoMenu(*bar.addMenu(Menus::tr("&Go")), window, from);
    addGroups(*bar.addMenu(Menus::tr("&Sync")),
              {{from.account.syncNow(), from.account.workOffline()},
               {from.conflicts.resolve(), from.conflicts.review(), from.conflicts.alwaysAsk()},
               {from.account.activity(), from.account.checkConnection()},
               from.account.options(),
               from.account.encryption().actions(),
               {from.account.devices(), from.account.signIn(), from.account.signOut()}});
    if (isMac) {
        fillWindowMenu(*bar.addMenu(Menus::tr("Window")), window);
    }
    fillHelpMenu(*bar.addMenu(Menus::tr("&Help")), window);

    auto* context = new QMenu(&window);
    addGroups(*context,
              {from.filing.actions(), {from.history.history()}, {from.notes.trash(), from.notes.restore()}});
    return context;
}

} // namespace satchel
