#include "ui/window/main_window.h"

#include "ui/account/account_actions.h"
#include "ui/account/activity_dialog.h"
#include "ui/account/sync_status_button.h"
#include "ui/conflict/conflict_actions.h"
#include "ui/editor/editor_pane.h"
#include "ui/history/history_actions.h"
#include "ui/list/note_list_pane.h"
#include "ui/list/sidebar.h"
#include "ui/widgets/parts.h"
#include "ui/window/menus.h"
#include "ui/window/note_actions.h"

#include <QGuiApplication>
#include <QMenu>
#include <QSplitter>

namespace satchel {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), model_(new NoteListModel(workspace.library(), this)),
      status_(new SyncStatusButton), sidebar_(new Sidebar(status_)), list_(new NoteListPane(*model_)),
      editor_(new EditorPane), panes_(new QSplitter), notices_(new Banner(u"notice"_s)),
      notes_(new NoteActions(workspace, *list_, *editor_)),
      conflicts_(new ConflictActions(workspace, *editor_)), history_(new HistoryActions(workspace, *editor_)),
      account_(new AccountActions(workspace, *this)) {
    arrange();
    QMenu* noteMenu = buildMenus(*this, workspace, *sidebar_, {*notes_, *conflicts_, *history_, *account_});
    connect(list_, &NoteListPane::menuRequested, noteMenu, [noteMenu](QPoint at) { noteMenu->popup(at); });
    connectList();
    connectSync();
    connectNotices();
    model_->refresh();
    notes_->resume(workspace.settings().openNote);
    editor_->setFocus();
}

void MainWindow::arrange() {
    editor_->addFooter(account_->banner());
    editor_->addFooter(notices_);
    panes_->addWidget(sidebar_);
    panes_->addWidget(list_);
    panes_->addWidget(editor_);
    panes_->setChildrenCollapsible(false);
    panes_->setStretchFactor(2, 1);
    setCentralWidget(panes_);
    if (!restoreGeometry(workspace_.settings().windowGeometry)) {
        resize(1180, 760);
    }
    if (!panes_->restoreState(workspace_.settings().paneSizes)) {
        panes_->setSizes({200, 290, 690});
    }
}

void MainWindow::connectList() {
    connect(&workspace_, &Workspace::libraryChanged, model_, &NoteListModel::refresh);
    connect(sidebar_, &Sidebar::sectionChosen, model_, &NoteListModel::setSection);
    connect(model_, &NoteListModel::countsChanged, this, [this](const SectionCounts& counts) {
        sidebar_->setCounts(counts);
        notes_->emptyTrash()->setEnabled(counts.trash > 0);
        notes_->restoreAll()->setEnabled(counts.trash > 0);
    });
    connect(model_, &NoteListModel::sectionLoaded, this, [this] {
        // All notes holds the open one, or will once it is saved.
        const bool belongs = model_->section() == Section::All
                                 ? editor_->session()->state().place != NoteState::Place::Trash
                                 : model_->indexOf(editor_->session()->id()).isValid();
        if (!belongs && model_->rowCount() > 0) {
            notes_->open(model_->noteAt(0).id);
        }
    });
    connect(list_, &NoteListPane::noteChosen, notes_, &NoteActions::open);
    connect(list_, &NoteListPane::editRequested, editor_, qOverload<>(&QWidget::setFocus));
    connect(list_, &NoteListPane::newNoteRequested, notes_->newNote(), &QAction::trigger);
    connect(list_, &NoteListPane::emptyTrashRequested, notes_->emptyTrash(), &QAction::trigger);
    connect(list_, &NoteListPane::restoreAllRequested, notes_->restoreAll(), &QAction::trigger);
    connect(list_, &NoteListPane::trashKeyPressed, notes_->trash(), &QAction::trigger);
    connect(notes_, &NoteActions::noteCreated, this, [this] {
        sidebar_->choose(Section::All);
        model_->reorder();
    });
}

void MainWindow::connectSync() {
    connect(&workspace_.sync(), &SyncService::statusChanged, status_, &SyncStatusButton::setStatus);
    status_->setStatus(workspace_.sync().status());
    connect(status_, &QAbstractButton::clicked, this, [this] {
        const SyncStatus& status = workspace_.sync().status();
        if (!status.isSignedIn()) {
            account_->signIn()->trigger();
        } else if (status.state == SyncState::Conflict && !status.isPaused()) {
            sidebar_->choose(Section::Conflicts);
        } else {
            account_->activity()->trigger();
        }
    });
    connect(notes_, &NoteActions::resolveRequested, conflicts_->resolve(), &QAction::trigger);
    connect(account_, &AccountActions::noteRequested, this, [this](const DocumentId& id) {
        notes_->open(id);
        activateWindow();
        editor_->setFocus();
    });
}

void MainWindow::connectNotices() {
    const auto showFailure = [this](const Error& error) { notices_->setNotice(failureNotice(error)); };
    for (const LibraryActions* actions :
         std::initializer_list<LibraryActions*>{notes_, conflicts_, history_}) {
        connect(actions, &LibraryActions::noticed, notices_, &Banner::setNotice);
    }
    connect(account_, &AccountActions::noticed, notices_, &Banner::setNotice);
    connect(editor_, &EditorPane::refused, notices_, showFailure);
    connect(model_, &NoteListModel::failed, notices_, showFailure);
    connect(&workspace_, &Workspace::failed, notices_, showFailure);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QMainWindow::closeEvent(event);
    saveAndFinish(Closing::Window);
}

void MainWindow::quit() {
    hide();
    saveAndFinish(Closing::Application);
}

void MainWindow::saveAndFinish(Closing closing) {
    QGuiApplication::inputMethod()->commit();
    if (auto* activity = findChild<ActivityDialog*>()) {
        activity->close();
    }
    workspace_.changeSettings([this](Settings& settings) {
        settings.windowGeometry = saveGeometry();
        settings.paneSizes = panes_->saveState();
        settings.openNote = editor_->session()->id();
    });
    workspace_.notes().saveAll(this, [this, closing](const Status& saved) {
        if (saved) {
            emit finished(closing);
            return;
        }
        show();
        confirm(this, tr("Your latest text is not saved."), saved.error().message, tr("Quit and Lose It"),
                [this] {
                    hide();
                    emit finished(Closing::Application);
                });
    });
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange) {
        // Out of sight is the time for the list to take its true order.
        isActiveWindow() ? workspace_.windowActivated() : model_->reorder();
    }
}

} // namespace satchel
