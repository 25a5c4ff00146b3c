#include "ui/window/main_window.h"

#include "ui/account/account_commands.h"
#include "ui/account/sync_status_button.h"
#include "ui/attach/attachment_commands.h"
#include "ui/attach/file_attacher.h"
#include "ui/attach/web_pictures.h"
#include "ui/backup/backup_commands.h"
#include "ui/conflict/conflict_commands.h"
#include "ui/history/history_commands.h"
#include "ui/list/note_list_pane.h"
#include "ui/navigate/navigation_commands.h"
#include "ui/navigate/outline_pane.h"
#include "ui/organise/collection_commands.h"
#include "ui/organise/filing_commands.h"
#include "ui/organise/note_commands.h"
#include "ui/preview/preview_commands.h"
#include "ui/preview/print_commands.h"
#include "ui/sidebar/sidebar.h"
#include "ui/transfer/export_commands.h"
#include "ui/transfer/folder_commands.h"
#include "ui/transfer/import_commands.h"
#include "ui/widgets/composition.h"
#include "ui/widgets/parts.h"
#include "ui/window/menus.h"
#include "ui/window/view_commands.h"
#include "ui/window/window_commands.h"
#include "ui/writing/completions.h"
#include "ui/writing/element_commands.h"
#include "ui/writing/find_bar.h"
#include "ui/writing/format_commands.h"
#include "ui/writing/selection_bar.h"
#include "ui/writing/spelling.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>

namespace satchel {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), model_(new NoteListModel(workspace.library(), this)),
      status_(new SyncStatusButton), sidebar_(new Sidebar), list_(new NoteListPane(*model_)),
      editor_(new EditorPane(workspace.library())), panes_(new QSplitter),
      outline_(new OutlinePane(workspace.library(), *editor_)), commands_(workspace, *this),
      context_(workspace, *this, commands_, *editor_) {
    arrange();
    addFeatures();
    addMenus();
    connectSidebar();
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

// The banners stand at the editor's foot in the order in which their features are added.
void MainWindow::addFeatures() {
    auto* refiler = new Refiler(context_);
    notes_ = new NoteCommands(context_, *refiler, *list_);
    account_ = new AccountCommands(context_);
    editor_->addFooter(&context_.notices());
    new FilingCommands(context_, *refiler, *list_, *sidebar_);
    new CollectionCommands(context_, *refiler, *sidebar_);
    new ViewCommands(context_, {*sidebar_, *list_, *outline_});
    new ConflictCommands(context_);
    new HistoryCommands(context_);
    new FormatCommands(commands_, editor_->body());
    new ElementCommands(commands_, editor_->body(), editor_->controls());
    new SelectionBar(commands_, editor_->body());
    addCompletions(editor_->body(), workspace_.library(), commands_);
    new Spelling(workspace_, editor_->body());
    new WebPictures(context_, *new FileAttacher(context_));
    new PreviewCommands(context_);
    new PrintCommands(context_);
    new ImportCommands(context_, *refiler);
    new FolderCommands(context_);
    new ExportCommands(context_, *sidebar_);
    addWindowCommands(context_, *this);
    connectLinks(*new NavigationCommands(context_), *new AttachmentCommands(context_));
    connect(new BackupCommands(context_), &BackupCommands::restoreRequested, this,
            &MainWindow::restoreRequested);
    auto* find = new FindBar(commands_, editor_->body());
    editor_->addFooter(find);
    connect(model_, &NoteListModel::loaded, find, [this, find] { find->markSearch(model_->searchQuery()); });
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
}

void MainWindow::connectLinks(NavigationCommands& navigation, AttachmentCommands& attachments) {
    connect(&navigation, &NavigationCommands::noteRequested, this, [this](const DocumentId& id) {
        notes_->open(id);
        notes_->focusEditor();
    });
    connect(&navigation, &NavigationCommands::attachmentRequested, &attachments, &AttachmentCommands::open);
    connect(&editor_->links(), &LinkClicks::tagFollowed, this,
            [this](const QString& tag) { sidebar_->choose(Scope::ofTag(tag)); });
}

void MainWindow::openFirstUnlessListed() {
    const NoteBuffer& open = *editor_->buffer();
    // A long list holds it further down, or will once it is saved.
    const NoteSummary row{.isTrashed = open.state().place == NoteState::Place::Trash,
                          .filing = open.state().filing,
                          .mark = open.state().conflictWith ? SyncBadge::Conflict : SyncBadge::None,
                          .textTags = open.state().textTags};
    if (!model_->isSearching() && !model_->scope().holds(row) && model_->rowCount() > 0) {
        // At once, or its arrival would end a selection that is made meanwhile.
        list_->markOpen(model_->noteAt(0).id);
        notes_->open(model_->noteAt(0).id);
    }
}

void MainWindow::connectList() {
    const auto showCollection = [this](const Collection& collection) {
        list_->showCollection(collection.scope, nameOf(collection));
    };
    const auto sort = [this] { model_->setSorting(workspace_.settings().sorting); };
    showCollection(sidebar_->chosen());
    sort();
    connect(sidebar_, &Sidebar::collectionChosen, this, showCollection);
    connect(&workspace_, &Workspace::settingsChanged, this, sort);
    connect(outline_, &OutlinePane::noteRequested, notes_, &NoteCommands::open);
    connect(model_, &NoteListModel::loaded, this, [this, shown = std::optional<Scope>()]() mutable {
        // Not when a search ends, which would close the note that it found.
        if (std::exchange(shown, model_->scope()) != model_->scope()) {
            openFirstUnlessListed();
        }
    });
    connect(list_, &NoteListPane::noteChosen, notes_, &NoteCommands::open);
    connect(list_, &NoteListPane::editRequested, notes_, &NoteCommands::focusEditor);
    connect(list_, &NoteListPane::newNoteRequested, commands_.action(u"newNote"_s), &QAction::trigger);
    connect(list_, &NoteListPane::emptyTrashRequested, commands_.action(u"emptyTrashAction"_s),
            &QAction::trigger);
    connect(list_, &NoteListPane::restoreAllRequested, commands_.action(u"restoreAllAction"_s),
            &QAction::trigger);
    connect(list_, &NoteListPane::trashKeyPressed, commands_.action(u"trash"_s), &QAction::trigger);
    connect(notes_, &NoteCommands::noteCreated, this, [this] {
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
        notes_->open(id);
        activateWindow();
        notes_->focusEditor();
    });
}

void MainWindow::connectNotices() {
    connect(editor_, &EditorPane::refused, &context_, &WindowContext::report);
    connect(outline_, &OutlinePane::failed, &context_, &WindowContext::report);
    connect(model_, &NoteListModel::failed, &context_, &WindowContext::report);
    connect(&workspace_, &Workspace::failed, &context_, &WindowContext::report);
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
    if (const ProgressBanner* work = context_.runningWork()) {
        connect(
            work, &ProgressBanner::ended, this, [this, closing] { saveAndFinish(closing); },
            Qt::SingleShotConnection);
        return;
    }
    account_->closeActivity();
    workspace_.changeSettings([this](Settings& settings) {
        settings.windowGeometry = saveGeometry();
        settings.paneSizes = panes_->saveState();
        settings.foldedNotebooks = sidebar_->folded();
        settings.openNote = editor_->buffer()->id();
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
        if (isActiveWindow()) {
            workspace_.windowActivated();
        } else {
            model_->reorder();
        }
    }
}

} // namespace satchel
