#include "ui/window/menus.h"

#include "ui/account/account_actions.h"
#include "ui/conflict/conflict_actions.h"
#include "ui/history/history_actions.h"
#include "ui/list/sidebar.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/window/main_window.h"
#include "ui/window/note_actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>

namespace satchel {
namespace {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

void fillEditMenu(QMenu& menu) {
    // Both kinds of text field have these slots.
    const auto add = [&menu](const QString& text, QKeySequence::StandardKey key, const char* slot) {
        menu.addAction(text, key, &menu,
                       [slot] {
                           QWidget* field = QApplication::focusWidget();
                           if (field != nullptr &&
                               (field->inherits("QLineEdit") || field->inherits("QPlainTextEdit"))) {
                               QMetaObject::invokeMethod(field, slot);
                           }
                       })
            ->setObjectName(slot);
    };
    add(Menus::tr("&Undo"), QKeySequence::Undo, "undo");
    add(Menus::tr("&Redo"), QKeySequence::Redo, "redo");
    menu.addSeparator();
    add(Menus::tr("Cu&t"), QKeySequence::Cut, "cut");
    add(Menus::tr("&Copy"), QKeySequence::Copy, "copy");
    add(Menus::tr("&Paste"), QKeySequence::Paste, "paste");
    add(Menus::tr("Select &All"), QKeySequence::SelectAll, "selectAll");
}

void fillAppearanceMenu(QMenu& menu, Workspace& workspace) {
    auto* choices = new QActionGroup(&menu);
    const auto add = [&](const QString& text, Appearance appearance) {
        QAction* action = menu.addAction(text, &workspace, [&workspace, appearance] {
            workspace.changeSettings([appearance](Settings& settings) { settings.appearance = appearance; });
            applyTheme(appearance);
        });
        action->setCheckable(true);
        action->setChecked(workspace.settings().appearance == appearance);
        choices->addAction(action);
    };
    add(Menus::tr("Same as the &System"), Appearance::System);
    add(Menus::tr("&Light"), Appearance::Light);
    add(Menus::tr("&Dark"), Appearance::Dark);
}

void fillViewMenu(QMenu& menu, QMainWindow& window, Workspace& workspace, Sidebar& sidebar) {
    menu.addAction(Menus::tr("&All Notes"), Qt::CTRL | Qt::Key_1, &sidebar,
                   [&sidebar] { sidebar.choose(Section::All); });
    menu.addAction(Menus::tr("&Trash"), Qt::CTRL | Qt::Key_2, &sidebar,
                   [&sidebar] { sidebar.choose(Section::Trash); });
    menu.addSeparator();
    // Tab types a tab in the editor, so the keyboard needs another way out of it.
    menu.addAction(Menus::tr("&Next Pane"), Qt::Key_F6, &window, [&window] {
        const QWidget* panes = window.centralWidget();
        QWidget* next = QApplication::focusWidget();
        for (QWidget* start = next; next != nullptr && (next = next->nextInFocusChain()) != start;) {
            if (next->isVisible() && next->focusPolicy() == Qt::StrongFocus &&
                next->focusProxy() == nullptr && panes->isAncestorOf(next)) {
                next->setFocus(Qt::TabFocusReason);
                window.setAttribute(Qt::WA_KeyboardFocusChange);
                return;
            }
        }
    });
    menu.addSeparator();
    fillAppearanceMenu(*menu.addMenu(Menus::tr("A&ppearance")), workspace);
}

} // namespace

QMenu* buildMenus(MainWindow& window, Workspace& workspace, Sidebar& sidebar, const MenuActions& actions) {
    const auto& [notes, conflicts, history, account] = actions;
    QMenuBar& bar = *window.menuBar();
    QMenu* file = bar.addMenu(Menus::tr("&File"));
    file->addAction(notes.newNote());
    file->addSeparator();
    file->addActions({notes.trash(), notes.restore(), notes.restoreAll(), notes.emptyTrash()});
    file->addSeparator();
    file->addActions({history.history(), history.restoreLibrary()});
    file->addSeparator();
    file->addAction(Menus::tr("&Close Window"), Qt::CTRL | Qt::Key_W, &window, &QWidget::close);
    file->addAction(Menus::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &MainWindow::quit)
        ->setMenuRole(QAction::QuitRole);

    fillEditMenu(*bar.addMenu(Menus::tr("&Edit")));
    fillViewMenu(*bar.addMenu(Menus::tr("&View")), window, workspace, sidebar);

    QMenu* sync = bar.addMenu(Menus::tr("&Sync"));
    sync->addActions({account.syncNow(), account.workOffline()});
    sync->addSeparator();
    sync->addActions({conflicts.resolve(), conflicts.review(), conflicts.alwaysAsk()});
    sync->addSeparator();
    sync->addActions({account.activity(), account.checkConnection()});
    sync->addSeparator();
    sync->addActions(account.options());
    sync->addSeparator();
    sync->addActions({account.signIn(), account.signOut()});

    QAction* about =
        bar.addMenu(Menus::tr("&Help"))->addAction(Menus::tr("&About Satchel"), &window, [&window] {
            makeMessageBox(
                &window, Menus::tr("Satchel %1").arg(QApplication::applicationVersion()),
                Menus::tr(
                    "What you typed is never lost. Free software under the MIT licence, built with Qt %1.")
                    .arg(QString::fromLatin1(qVersion())))
                ->open();
        });
    about->setMenuRole(QAction::AboutRole);

    auto* note = new QMenu(&window);
    note->addActions({notes.trash(), notes.restore(), history.history(), conflicts.resolve()});
    return note;
}

} // namespace satchel
