#include "ui/locks/lock_commands.h"

#include "ui/list/note_list_pane.h"
#include "ui/locks/lock_access.h"
#include "ui/locks/lock_dialog.h"
#include "ui/sidebar/sidebar.h"

#include <QAction>

namespace satchel {

LockCommands::LockCommands(WindowContext& context, NoteListPane& list, const Sidebar& sidebar)
    : QObject(&context), context_(context), list_(list), sidebar_(sidebar),
      progress_(context.addProgressBanner(u"locking"_s)) {
    Commands& commands = context.commands();
    notes_ = commands.add({u"lockNote"_s, tr("Lock Note"), {}, Context::StoredNote}, this,
                          [this] { toggleNotes(); });
    notebook_ = commands.add({u"lockNotebook"_s, tr("Lock Notebook"), {}, Context::Notebook}, this,
                             [this] { toggleNotebook(); });
    open_ = commands.add({u"openLocked"_s, tr("&Open…")}, this, [this] { withLockedNotesOpen(context_); });
    shut_ = commands.add({u"shutLocked"_s, tr("&Shut Now"), {Qt::CTRL | Qt::ALT | Qt::Key_K}}, this,
                         [this] { context_.workspace().shutLockedNotes(); });
    change_ = commands.add({u"changeLockPassphrase"_s, tr("Chan&ge Passphrase…")}, this,
                           [this] { withLockedNotesOpen(context_, [this] { changePassphrase(); }); });
    recoveryKey_ = commands.add({u"showLockRecoveryKey"_s, tr("Reco&very Key…")}, this, [this] {
        withLockedNotesOpen(context_, [this] {
            QDialog& dialog = showLockRecoveryKey(context_, context_.workspace().locks().recoveryKey(),
                                                  RecoveryKeyDialog::Age::Known);
            connect(&context_.library(), &LibraryService::lockKeysChanged, &dialog, &QDialog::reject);
        });
    });

    connect(&context, &WindowContext::noteChanged, this, &LockCommands::follow);
    connect(&list, &NoteListPane::selectionChanged, this, &LockCommands::follow);
    connect(&sidebar, &Sidebar::collectionChosen, this, &LockCommands::follow);
    connect(&context.library(), &LibraryService::changed, this, &LockCommands::follow);
    connect(&context.workspace().sync(), &SyncService::storeChanged, this, &LockCommands::lookForPassphrase);
    connect(&context.library(), &LibraryService::lockKeysChanged, this, &LockCommands::lookForPassphrase);
    lookForPassphrase();
    follow();
}

void LockCommands::lookForPassphrase() {
    if (!hasPassphrase_) {
        context_.read(op::lockFiles(), [this](const KeyFiles& files) {
            hasPassphrase_ = !files.empty();
            follow();
        });
    }
}

bool LockCommands::areNotesLocked() const {
    return list_.selectedCount() > 1 ? list_.areAllSelected(&NoteSummary::isLocked)
                                     : context_.note().state().isLocked;
}

void LockCommands::follow() {
    const bool isOpen = context_.workspace().locks().isOpen();
    // A note may have been locked from the command line.
    const bool hasLocks = hasPassphrase_ || context_.note().state().isLocked;
    notes_->setText(areNotesLocked() ? tr("Remove Lock") : tr("Lock Note"));
    notebook_->setText(sidebar_.selection().isLocked ? tr("Remove the Notebook's Lock")
                                                     : tr("Lock Notebook"));
    open_->setVisible(hasLocks && !isOpen);
    shut_->setVisible(isOpen);
    change_->setVisible(hasLocks);
    recoveryKey_->setVisible(hasLocks);
}

void LockCommands::toggleNotes() {
    const op::Locking locking = areNotesLocked() ? op::Locking::Unlock : op::Locking::Lock;
    list_.withSelectedOr(context_.note().id(), [this, locking](const std::vector<DocumentId>& notes) {
        const auto count = static_cast<int>(notes.size());
        run(locking,
            locking == op::Locking::Lock ? tr("%Ln note(s) locked.", nullptr, count)
                                         : tr("The lock was removed from %Ln note(s).", nullptr, count),
            std::bind_front(&LockService::setLocks, &context_.workspace().locks(), notes, locking));
    });
}

void LockCommands::toggleNotebook() {
    const Collection notebook = sidebar_.chosen();
    const QString outcome = notebook.isLocked ? tr("The lock was removed from “%1” and its notes.")
                                              : tr("“%1” is locked, with every note that is put in it.");
    const op::Locking locking = notebook.isLocked ? op::Locking::Unlock : op::Locking::Lock;
    run(locking, outcome.arg(context_.shortName(notebook.name)),
        std::bind_front(&LockService::setNotebookLock, &context_.workspace().locks(), notebook.scope.notebook,
                        locking));
}

void LockCommands::run(op::Locking locking, const QString& outcome, const Work& work) {
    const auto start = [=, this] {
        const auto progress = progress_->begin(locking == op::Locking::Lock ? tr("Locking… %1%")
                                                                            : tr("Removing the lock… %1%"));
        const auto announce = context_.unlessFailed([this, outcome](Done /*purged*/) {
            context_.notify({.icon = Icon::Lock, .text = outcome, .dismissible = true});
        });
        work([self = QPointer(this), progress, announce](const Status& set) {
            if (self && set) {
                self->context_.workspace().maintenance().purgeNow(progress, self, announce);
            } else if (self) {
                announce(set);
            }
        });
    };
    withLockedNotesOpen(context_, [this, start] { context_.afterSaving(start); });
}

void LockCommands::changePassphrase() {
    auto* dialog =
        new LockDialog(context_.workspace().locks(), LockDialog::Purpose::Change, &context_.window());
    connect(dialog, &QDialog::accepted, this, [this] {
        context_.notify({.icon = Icon::Lock, .text = tr("The passphrase is changed."), .dismissible = true});
    });
    dialog->open();
}

} // namespace satchel
