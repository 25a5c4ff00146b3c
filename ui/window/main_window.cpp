#include "ui/window/main_window.h"

#include "ui/account/account_actions.h"
#include "ui/account/activity_dialog.h"
#include "ui/account/encryption_actions.h"
#include "ui/account/sync_status_button.h"
#include "ui/attach/attach_actions.h"
#include "ui/attach/attachment_actions.h"
#include "ui/conflict/conflict_actions.h"
#include "ui/editor/editor_pane.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/format_actions.h"
#include "ui/editor/spelling.h"
#include "ui/history/history_actions.h"
#include "ui/interchange/export_actions.h"
#include "ui/interchange/import_actions.h"
#include "ui/list/note_list_pane.h"
#include "ui/navigate/navigation_actions.h"
#include "ui/navigate/outline_pane.h"
#include "ui/organise/filing_actions.h"
#include "ui/organise/shelf_actions.h"
#include "ui/organise/sidebar.h"
#include "ui/preview/preview_actions.h"
#include "ui/preview/preview_pane.h"
#include "ui/preview/print_actions.h"
#include "ui/widgets/composition.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/progress_banner.h"
#include "ui/window/menus.h"
#include "ui/window/note_actions.h"
#include "ui/window/view_actions.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>

namespace satchel {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), model_(new NoteListModel(workspace.library(), this)),
      status_(new SyncStatusButton), sidebar_(new Sidebar), list_(new NoteListPane(*model_)),
      editor_(new EditorPane), panes_(new QSplitter), notices_(new Banner(u"notice"_s)),
      notes_(new NoteActions(workspace, *list_, *editor_)),
      outline_(new OutlinePane(workspace.library(), *editor_)),
      account_(new AccountActions(workspace, *this)) {
    arrange();
    addCommands();
    connectList();
    connectSync();
    connectNotices();
    model_->refresh();
    notes_->resume(workspace.settings().openNote);
    editor_->setFocus();
}

void MainWindow::arrange() {
    auto* side = new QWidget;
    side->setBackgroundRole(QPalette::Midlight);
    side->setAutoFillBackground(true);
    side->setMinimumWidth(180);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(8, 10, 8, 8);
    column->addWidget(sidebar_, 1);
    column->addWidget(status_);
    editor_->addFooter(account_->banner());
    editor_->addFooter(notices_);
    for (QWidget* pane : std::initializer_list<QWidget*>{side, list_, editor_, outline_}) {
        panes_->addWidget(pane);
    }
    panes_->setChildrenCollapsible(false);
    panes_->setStretchFactor(2, 1);
    setCentralWidget(panes_);
    sidebar_->setFolded(workspace_.settings().foldedNotebooks);
    if (!restoreGeometry(workspace_.settings().windowGeometry)) {
        resize(1180, 760);
    }
    if (!panes_->restoreState(workspace_.settings().paneSizes)) {
        panes_->setSizes({200, 290, 690, 220});
    }
}

void MainWindow::addCommands() {
    auto* filing = new FilingActions(workspace_, *editor_, *list_, *sidebar_);
    auto* shelves = new ShelfActions(workspace_, *editor_, *sidebar_);
    auto* find = new FindBar(editor_->body());
    auto* view = new ViewActions(workspace_, {*sidebar_->parentWidget(), *list_, *editor_, *outline_});
    auto* navigation = new NavigationActions(workspace_, *editor_);
    auto* conflicts = new ConflictActions(workspace_, *editor_);
    auto* history = new HistoryActions(workspace_, *editor_);
    auto* format = new FormatActions(editor_->body());
    auto* pictures = new Pictures(this);
    auto* attach = new AttachActions(workspace_, *editor_);
    auto* attachments = new AttachmentActions(workspace_, *editor_, *pictures);
    auto* preview = new PreviewPane(workspace_, *editor_, *pictures);
    auto* previewing = new PreviewActions(workspace_, *editor_, *preview);
    auto* print = new PrintActions(workspace_, *editor_);
    auto* imports = new ImportActions(workspace_, *editor_);
    auto* exports = new ExportActions(workspace_, *editor_, *sidebar_);
    QMenu* noteMenu =
        buildMenus(*this, workspace_,
                   {*sidebar_, *list_, *notes_, *filing, *shelves, *find, *format, *view, *navigation,
                    *conflicts, *history, *account_, QList{attach->attach()} + attachments->actions(),
                    previewing->actions(), print->actions(), imports->actions(), exports->actions()});
    new Spelling(workspace_, editor_->body());
    editor_->addFooter(find);
    list_->setSortings(view->sortings());
    previewing->revealEditorFor(format->actions() + find->commands());

    for (const auto all = editor_->findChildren<LibraryActions*>(); const LibraryActions* actions : all) {
        connect(actions, &LibraryActions::noticed, notices_, &Banner::setNotice);
    }
    connect(list_, &NoteListPane::menuRequested, noteMenu, [noteMenu](QPoint at) { noteMenu->popup(at); });
    connect(notes_, &NoteActions::resolveRequested, conflicts->resolve(), &QAction::trigger);
    connectLinks(*navigation, *preview, *attachments);
    connect(model_, &NoteListModel::loaded, find, [this, find] { find->markSearch(model_->searchQuery()); });
    connect(model_, &NoteListModel::shelvesChanged, filing, [this, filing](const std::vector<Shelf>& all) {
        sidebar_->setShelves(all);
        filing->follow();
        notes_->emptyTrash()->setEnabled(all.back().count > 0);
        notes_->restoreAll()->setEnabled(all.back().count > 0);
    });
}

void MainWindow::connectLinks(NavigationActions& navigation, PreviewPane& preview,
                              AttachmentActions& attachments) {
    connect(&navigation, &NavigationActions::noteRequested, this, [this](const DocumentId& id) {
        notes_->open(id);
        notes_->focusEditor();
    });
    connect(&navigation, &NavigationActions::attachmentRequested, &attachments, &AttachmentActions::open);
    connect(&preview, &PreviewPane::noteLinkFollowed, &navigation, &NavigationActions::openNamed);
    connect(&preview, &PreviewPane::addressFollowed, &navigation, &NavigationActions::openAddress);
    connect(&preview, &PreviewPane::attachmentMenuOpening, &attachments, &AttachmentActions::extendMenu);
    connect(&preview, &PreviewPane::failed, this,
            [this](const Error& error) { notices_->setNotice(failureNotice(error)); });
}

void MainWindow::openFirstUnlessListed() {
    const NoteSession& open = *editor_->session();
    // A long list holds it further down, or will once it is saved.
    const NoteSummary row{.isTrashed = open.state().place == NoteState::Place::Trash,
                          .filing = open.state().filing,
                          .mark = open.state().conflictWith ? SyncMark::Conflict : SyncMark::None};
    if (!model_->isSearching() && !model_->scope().holds(row) && model_->rowCount() > 0) {
        notes_->open(model_->noteAt(0).id);
    }
}

void MainWindow::connectList() {
    const auto showShelf = [this](const Shelf& shelf) { list_->showShelf(shelf.scope, nameOf(shelf)); };
    const auto sort = [this] { model_->setSorting(workspace_.settings().sorting); };
    showShelf(sidebar_->chosen());
    sort();
    connect(sidebar_, &Sidebar::shelfChosen, this, showShelf);
    connect(&workspace_, &Workspace::settingsChanged, this, sort);
    connect(&workspace_, &Workspace::libraryChanged, model_, &NoteListModel::refresh);
    connect(&workspace_, &Workspace::libraryChanged, outline_, &OutlinePane::refreshSoon);
    connect(outline_, &OutlinePane::noteRequested, notes_, &NoteActions::open);
    connect(model_, &NoteListModel::loaded, this, [this, shown = std::optional<Scope>()]() mutable {
        // Not when a search ends, which would close the note that it found.
        if (std::exchange(shown, model_->scope()) != model_->scope()) {
            openFirstUnlessListed();
        }
    });
    connect(list_, &NoteListPane::noteChosen, notes_, &NoteActions::open);
    connect(list_, &NoteListPane::editRequested, notes_, &NoteActions::focusEditor);
    connect(list_, &NoteListPane::newNoteRequested, notes_->newNote(), &QAction::trigger);
    connect(list_, &NoteListPane::emptyTrashRequested, notes_->emptyTrash(), &QAction::trigger);
    connect(list_, &NoteListPane::restoreAllRequested, notes_->restoreAll(), &QAction::trigger);
    connect(list_, &NoteListPane::trashKeyPressed, notes_->trash(), &QAction::trigger);
    connect(notes_, &NoteActions::noteCreated, this, [this] {
        if (model_->scope() == Section::Trash || model_->scope() == Section::Conflicts) {
            sidebar_->choose(Section::All);
        }
        list_->endSearch();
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
        } else if (status.state == SyncState::Locked) {
            account_->encryption().askForPassphrase();
        } else if (status.state == SyncState::Conflict && !status.isPaused()) {
            sidebar_->choose(Section::Conflicts);
        } else {
            account_->activity()->trigger();
        }
    });
    connect(account_, &AccountActions::noteRequested, this, [this](const DocumentId& id) {
        notes_->open(id);
        activateWindow();
        notes_->focusEditor();
    });
}

void MainWindow::connectNotices() {
    const auto showFailure = [this](const Error& error) { notices_->setNotice(failureNotice(error)); };
    connect(account_, &AccountActions::noticed, notices_, &Banner::setNotice);
    connect(editor_, &EditorPane::refused, notices_, showFailure);
    connect(outline_, &OutlinePane::failed, notices_, showFailure);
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
    commitComposition();
    // Files that are on their way in or out get there first.
    for (const auto banners = findChildren<ProgressBanner*>(); const ProgressBanner* work : banners) {
        if (work->isRunning()) {
            connect(
                work, &ProgressBanner::ended, this, [this, closing] { saveAndFinish(closing); },
                Qt::SingleShotConnection);
            return;
        }
    }
    if (auto* activity = findChild<ActivityDialog*>()) {
        activity->close();
    }
    workspace_.changeSettings([this](Settings& settings) {
        settings.windowGeometry = saveGeometry();
        settings.paneSizes = panes_->saveState();
        settings.foldedNotebooks = sidebar_->folded();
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
