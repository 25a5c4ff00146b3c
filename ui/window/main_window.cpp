#include "ui/window/main_window.h"

#include "ui/account/account_commands.h"
#include "ui/account/sync_status_button.h"
#include "ui/backup/backup_commands.h"
#include "ui/conflict/conflict_commands.h"
#include "ui/history/history_commands.h"
#include "ui/list/note_list_pane.h"
#include "ui/locks/auto_lock.h"
#include "ui/locks/lock_commands.h"
#include "ui/navigate/graph_view.h"
#include "ui/navigate/outline_pane.h"
#include "ui/navigate/quick_open.h"
#include "ui/organise/collection_commands.h"
#include "ui/organise/combine_commands.h"
#include "ui/organise/filing_commands.h"
#include "ui/organise/note_banner.h"
#include "ui/organise/note_commands.h"
#include "ui/planning/daily_commands.h"
#include "ui/planning/task_pane.h"
#include "ui/preview/print_commands.h"
#include "ui/search/search_commands.h"
#include "ui/sidebar/sidebar.h"
#include "ui/transfer/export_commands.h"
#include "ui/transfer/folder_commands.h"
#include "ui/transfer/import_commands.h"
#include "ui/widgets/composition.h"
#include "ui/widgets/parts.h"
#include "ui/window/menus.h"
#include "ui/window/note_panes.h"
#include "ui/window/note_window.h"
#include "ui/window/side_panes.h"
#include "ui/window/view_commands.h"
#include "ui/window/window_commands.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>

namespace satchel {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), model_(new NoteListModel(workspace.library(), this)),
      status_(new SyncStatusButton), sidebar_(new Sidebar), list_(new NoteListPane(*model_)),
      middle_(new QStackedWidget), editor_(new EditorPane(workspace.library())), editors_(new QSplitter),
      panes_(new QSplitter), commands_(workspace, *this), context_(workspace, *this, commands_, *editor_) {
    addSaveBanner(context_);
    context_.addBanner(&context_.notices());
    auto* refiler = new Refiler(context_);
    arrange(*refiler);
    addFeatures(*refiler);
    addOpeningCommands();
    addMenus();
    connectSidebar();
    connectList();
    connectSync();
    connect(model_, &NoteListModel::failed, &context_, &WindowContext::report);
    connect(&workspace_, &Workspace::failed, &context_, &WindowContext::report);
    model_->refresh();
    restoreLayout();
    editor_->setFocus();
}

void MainWindow::arrange(Refiler& refiler) {
    auto* side = new QWidget;
    side->setBackgroundRole(QPalette::Midlight);
    side->setAutoFillBackground(true);
    side->setMinimumWidth(170);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(8, 10, 8, 8);
    column->addWidget(sidebar_, 1);
    column->addWidget(status_);
    tasks_ = new TaskPane(context_);
    middle_->addWidget(list_);
    middle_->addWidget(tasks_);
    middle_->setMinimumWidth(list_->minimumWidth());
    editors_->addWidget(editor_);
    for (QWidget* pane :
         std::initializer_list<QWidget*>{side, middle_, editors_, new OutlinePane(context_, refiler)}) {
        panes_->addWidget(pane);
    }
    panes_->setChildrenCollapsible(false);
    panes_->setStretchFactor(2, 1);
    setCentralWidget(panes_);
    sidebar_->setFolded(workspace_.settings().foldedRows);
    if (!restoreGeometry(workspace_.settings().windowGeometry)) {
        resize(1180, 760);
    }
    if (!panes_->restoreState(workspace_.settings().paneSizes)) {
        panes_->setSizes({200, 290, 690, 240});
    }
}

// The banners stand at the editor's foot in the order in which their features are added.
void MainWindow::addFeatures(Refiler& refiler) {
    auto* filer = new Filer(context_, refiler);
    notePanes_ = new NotePanes(context_, refiler, *filer, *editors_);
    notePanes_->filingOfNew = [this] { return list_->scope().filing(); };
    noteWindows_ = new NoteWindows(workspace_, &context_);
    auto* sidePanes = new SidePanes(context_, {*panes_->widget(0), *middle_, *editors_, *panes_->widget(3)});
    connect(notePanes_, &NotePanes::layoutChanged, sidePanes, &SidePanes::fit);
    view_ = new ViewCommands(context_, *sidebar_, *list_, *sidePanes);
    connect(new NoteCommands(context_, refiler, *list_), &NoteCommands::noteCreated, this, [this] {
        if (const Section shown = model_->scope().section;
            shown == Section::Trash || shown == Section::Conflicts || shown == Section::Search) {
            sidebar_->choose(Section::All);
        }
        list_->endSearch();
        model_->reorder();
    });
    account_ = new AccountCommands(context_);
    quickOpen_ = new QuickOpen(context_);
    new FilingCommands(context_, refiler, *filer, *list_, *sidebar_);
    new CollectionCommands(context_, refiler, *sidebar_);
    new LockCommands(context_, *list_, *sidebar_);
    new AutoLock(workspace_, &context_);
    new CombineCommands(context_, refiler, *list_);
    new SearchCommands(context_, refiler, *list_, *sidebar_);
    new DailyCommands(context_, notePanes_->filingOfNew);
    addGraphCommand(context_);
    new ConflictCommands(context_);
    new HistoryCommands(context_);
    new PrintCommands(context_);
    notePanes_->watchDropsWith(*new ImportCommands(context_, refiler));
    new FolderCommands(context_);
    new ExportCommands(context_, *sidebar_);
    addWindowCommands(context_, *this);
    addApplicationCommands(context_, [this] { quit(); });
    connect(new BackupCommands(context_), &BackupCommands::restoreRequested, this,
            &MainWindow::restoreRequested);
}

void MainWindow::addOpeningCommands() {
    commands_.add({u"openInNewTab"_s, tr("Open in New Tab"), {}, Context::StoredNote}, this, [this] {
        context_.tabs().openInNewTab(context_.note().id());
        context_.tabs().focusEditor();
    });
    commands_.add({u"openInWindow"_s, tr("Open in New Window"), {}, Context::StoredNote}, this, [this] {
        noteWindows_->open({.panes = {PaneLayout{.tabs = {TabHistory{{context_.note().id()}, 0}}}}});
    });
}

void MainWindow::restoreLayout() {
    const std::vector<WindowLayout> windows = workspace_.settings().windows;
    notePanes_->restore(windows.empty() ? std::vector<PaneLayout>() : windows.front().panes);
    for (size_t index = 1; index < windows.size(); ++index) {
        noteWindows_->open(windows[index]);
    }
    // For when Satchel does not get to close its window.
    auto* later = new QTimer(&context_);
    later->setSingleShot(true);
    later->setInterval(30s);
    connect(later, &QTimer::timeout, this, [this] {
        // One tab alone is not worth a write to the disk.
        if (const auto panes = notePanes_->layout();
            panes.size() > 1 || panes.front().tabs.size() > 1 || !noteWindows_->layouts().empty()) {
            rememberLayout();
        }
    });
    connect(notePanes_, &NotePanes::layoutChanged, later, qOverload<>(&QTimer::start));
    connect(noteWindows_, &NoteWindows::layoutChanged, later, qOverload<>(&QTimer::start));
}

void MainWindow::rememberLayout() {
    workspace_.changeSettings([this](Settings& settings) {
        settings.windows = noteWindows_->layouts();
        settings.windows.insert(settings.windows.begin(), {notePanes_->layout()});
        settings.recentNotes = quickOpen_->recentNotes();
    });
}

void MainWindow::showNote(const DocumentId& id) {
    context_.edit(id);
}

void MainWindow::addMenus() {
    fillMenuBar(*menuBar(), commands_);
    QMenu* noteMenu = makeNoteMenu(commands_, this);
    connect(list_, &NoteListPane::menuRequested, noteMenu, [noteMenu](QPoint at) { noteMenu->popup(at); });
    QMenu* collectionMenu = makeCollectionMenu(commands_, sidebar_);
    connect(
        sidebar_, &QWidget::customContextMenuRequested, collectionMenu,
        [this, collectionMenu](QPoint at) { collectionMenu->popup(sidebar_->viewport()->mapToGlobal(at)); });
}

void MainWindow::connectSidebar() {
    const LibraryService& library = workspace_.library();
    connect(&library, &LibraryService::changed, this, [this, &library](const LibraryChanges& changes) {
        if (changes.touchesCollections) {
            sidebar_->setCollections(library.collections());
        }
    });
    if (!library.collections().empty()) {
        sidebar_->setCollections(library.collections());
    }
    connect(sidebar_, &Sidebar::resolveRequested, commands_.action(u"resolve"_s), &QAction::trigger);
    connect(quickOpen_, &QuickOpen::collectionRequested, view_, &ViewCommands::goTo);
    connect(notePanes_, &NotePanes::tagFollowed, this,
            [this](const QString& tag) { view_->goTo(Scope::ofTag(tag)); });
    connect(noteWindows_, &NoteWindows::tagFollowed, this, [this](const QString& tag) {
        view_->goTo(Scope::ofTag(tag));
        activateWindow();
    });
}

void MainWindow::showSelection() {
    const Collection shown = sidebar_->selection();
    middle_->setCurrentWidget(shown.scope == Section::Tasks ? static_cast<QWidget*>(tasks_) : list_);
    if (shown.scope != Section::Tasks) {
        list_->showCollection(workspace_.settings().listsInnerNotebooks
                                  ? withInnerNotebooks(shown.scope, sidebar_->collections())
                                  : shown.scope,
                              nameOf(shown));
    }
}

// What a search has found opens at its first match.
void MainWindow::openFromList(const DocumentId& id) {
    context_.tabs().open(id, [&body = context_.editor().body(), query = model_->searchQuery()] {
        for (const Span& match : query.matchesIn(body.text(), 1)) {
            body.select(match.begin, match.begin);
        }
    });
}

void MainWindow::openFirstUnlessListed() {
    const NoteState& open = context_.note().state();
    // A long list holds it further down, or will once it is saved.
    const NoteSummary row{.isTrashed = open.place == NoteState::Place::Trash,
                          .filing = open.filing,
                          .mark = open.conflictWith ? SyncBadge::Conflict : SyncBadge::None,
                          .textTags = open.textTags};
    if (!model_->isSearching() && !model_->lists(row) && model_->rowCount() > 0) {
        // At once, or its arrival would end a selection that is made meanwhile.
        list_->markOpen(model_->noteAt(0).id);
        context_.tabs().open(model_->noteAt(0).id);
    }
}

void MainWindow::connectList() {
    const auto followSettings = [this] {
        model_->setSorting(workspace_.settings().sorting);
        showSelection();
    };
    followSettings();
    connect(&workspace_, &Workspace::settingsChanged, this, followSettings);
    connect(sidebar_, &Sidebar::collectionChosen, this, &MainWindow::showSelection);
    connect(&workspace_.library(), &LibraryService::changed, this, [this](const LibraryChanges& changes) {
        if (!changes.notebooks.empty()) {
            showSelection();
        }
    });
    connect(&workspace_.indexer(), &SearchIndexer::caughtUp, model_, &NoteListModel::searchAgain);
    connect(model_, &NoteListModel::loaded, this, [this, shown = std::optional<Scope>()]() mutable {
        notePanes_->markSearch(model_->searchQuery());
        // Not when a search ends, which would close the note that it found.
        if (std::exchange(shown, model_->scope()) != model_->scope()) {
            openFirstUnlessListed();
        }
    });
    connect(&context_, &WindowContext::noteShown, list_, [this] { list_->markOpen(context_.note().id()); });
    list_->markOpen(context_.note().id());
    connect(list_, &NoteListPane::noteChosen, this, &MainWindow::openFromList);
    connect(list_, &NoteListPane::newTabRequested, this,
            [this](const DocumentId& id) { context_.tabs().openInNewTab(id); });
    connect(list_, &NoteListPane::editRequested, this, [this] { context_.tabs().focusEditor(); });
    connect(list_, &NoteListPane::newNoteRequested, commands_.action(u"newNote"_s), &QAction::trigger);
    connect(list_, &NoteListPane::emptyTrashRequested, commands_.action(u"emptyTrashAction"_s),
            &QAction::trigger);
    connect(list_, &NoteListPane::restoreAllRequested, commands_.action(u"restoreAllAction"_s),
            &QAction::trigger);
    connect(list_, &NoteListPane::trashKeyPressed, commands_.action(u"trash"_s), &QAction::trigger);
}

void MainWindow::connectSync() {
    connect(&workspace_.sync(), &SyncService::statusChanged, status_, &SyncStatusButton::setStatus);
    status_->setStatus(workspace_.sync().status());
    connect(status_, &QAbstractButton::clicked, this, [this] {
        const SyncStatus& status = workspace_.sync().status();
        if (!status.isSignedIn()) {
            commands_.run(u"showSignIn"_s);
        } else if (status.state == SyncState::Locked) {
            commands_.run(u"enterPassphrase"_s);
        } else if (status.state == SyncState::Conflict && !status.isPaused()) {
            sidebar_->showConflicts();
        } else {
            commands_.run(u"showActivity"_s);
        }
    });
    connect(account_, &AccountCommands::noteRequested, this, [this](const DocumentId& id) {
        activateWindow();
        showNote(id);
    });
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (!event->spontaneous()) {
        noteWindows_->setShown(true);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QMainWindow::closeEvent(event);
    noteWindows_->setShown(false);
    saveAndFinish(Closing::Window);
}

void MainWindow::quit() {
    hide();
    noteWindows_->setShown(false);
    saveAndFinish(Closing::Application);
}

void MainWindow::saveAndFinish(Closing closing) {
    commitComposition();
    // Files that are on their way in or out get there first.
    const ProgressBanner* own = context_.runningWork();
    if (const ProgressBanner* work = own != nullptr ? own : noteWindows_->runningWork()) {
        connect(
            work, &ProgressBanner::ended, this, [this, closing] { saveAndFinish(closing); },
            Qt::SingleShotConnection);
        return;
    }
    account_->closeActivity();
    workspace_.changeSettings([this](Settings& settings) {
        settings.windowGeometry = saveGeometry();
        settings.paneSizes = panes_->saveState();
        settings.foldedRows = sidebar_->folded();
    });
    rememberLayout();
    workspace_.notes().finishAll(this, [this, closing](const Status& saved) {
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
        if (isActiveWindow()) {
            workspace_.windowActivated();
        } else {
            model_->reorder();
        }
    }
}

} // namespace satchel
