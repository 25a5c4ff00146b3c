#include "ui/window/note_window.h"

#include "ui/conflict/conflict_commands.h"
#include "ui/history/history_commands.h"
#include "ui/navigate/graph_view.h"
#include "ui/navigate/quick_open.h"
#include "ui/organise/note_banner.h"
#include "ui/planning/daily_commands.h"
#include "ui/preview/print_commands.h"
#include "ui/widgets/composition.h"
#include "ui/window/menus.h"
#include "ui/window/note_panes.h"
#include "ui/window/window_commands.h"

#include <QSplitter>

namespace satchel {

NoteWindow::NoteWindow(Workspace& workspace, const WindowLayout& layout)
    : editor_(new EditorPane(workspace.library())), area_(new QSplitter), commands_(workspace, *this),
      context_(workspace, *this, commands_, *editor_) {
    setObjectName(u"noteWindow"_s);
    area_->addWidget(editor_);
    setCentralWidget(area_);
    if (!restoreGeometry(layout.geometry)) {
        resize(680, 720);
    }
    addSaveBanner(context_);
    context_.addBanner(&context_.notices());
    auto* refiler = new Refiler(context_);
    panes_ = new NotePanes(context_, *refiler, *new Filer(context_, *refiler), *area_);
    new ConflictCommands(context_);
    new HistoryCommands(context_);
    new PrintCommands(context_);
    new QuickOpen(context_);
    new DailyCommands(context_, panes_->filingOfNew);
    addGraphCommand(context_);
    addWindowCommands(context_, *this);
    fillNoteWindowsMenuBar(*menuBar(), commands_);
    connect(panes_, &NotePanes::layoutChanged, this, &NoteWindow::layoutChanged);
    connect(panes_, &NotePanes::tagFollowed, this, &NoteWindow::tagFollowed);
    connect(&context_, &WindowContext::noteChanged, this, [this] {
        // Qt takes these three signs for the place of its mark of unsaved changes.
        setWindowTitle(context_.shortName(context_.note().name()).replace("[*]"_L1, "[*][*]"_L1));
    });
    panes_->restore(layout.panes);
    editor_->setFocus();
}

WindowLayout NoteWindow::windowLayout() const {
    return {panes_->layout(), saveGeometry()};
}

// What was typed goes on being saved without the window, and the main one tells if that fails.
void NoteWindow::closeEvent(QCloseEvent* event) {
    QMainWindow::closeEvent(event);
    commitComposition();
    finishOnceIdle();
}

void NoteWindow::finishOnceIdle() {
    if (const ProgressBanner* work = runningWork()) {
        connect(work, &ProgressBanner::ended, this, &NoteWindow::finishOnceIdle, Qt::SingleShotConnection);
    } else {
        context_.workspace().notes().finishAll(this, [this](const Status& /*saved*/) { emit finished(); });
    }
}

void NoteWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        context_.workspace().windowActivated();
    }
}

void NoteWindows::open(const WindowLayout& layout) {
    const auto entry = windows_.emplace(windows_.end(), workspace_, layout);
    NoteWindow& window = entry->window;
    connect(&window, &NoteWindow::layoutChanged, this, &NoteWindows::layoutChanged);
    connect(&window, &NoteWindow::tagFollowed, this, &NoteWindows::tagFollowed);
    connect(&window, &NoteWindow::finished, this, [this, entry] {
        if (!std::exchange(entry->isClosed, true)) {
            QMetaObject::invokeMethod(this, [this, entry] { windows_.erase(entry); }, Qt::QueuedConnection);
            emit layoutChanged();
        }
    });
    window.setVisible(areShown_);
    emit layoutChanged();
}

void NoteWindows::setShown(bool areShown) {
    areShown_ = areShown;
    for (Entry& entry : windows_) {
        entry.window.setVisible(areShown && !entry.isClosed);
    }
}

std::vector<WindowLayout> NoteWindows::layouts() const {
    std::vector<WindowLayout> all;
    for (const Entry& entry : windows_) {
        if (!entry.isClosed) {
            all.push_back(entry.window.windowLayout());
        }
    }
    return all;
}

const ProgressBanner* NoteWindows::runningWork() const {
    const auto busy = std::ranges::find_if(
        windows_, [](const Entry& entry) { return entry.window.runningWork() != nullptr; });
    return busy == windows_.end() ? nullptr : busy->window.runningWork();
}

} // namespace satchel
