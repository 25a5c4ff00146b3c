#include "ui/locks/lock_access.h"

#include "ui/locks/lock_dialog.h"

namespace satchel {

namespace {

class LockAccess {
    Q_DECLARE_TR_FUNCTIONS(LockAccess)
};

void askForLockPassphrase(WindowContext& context, const std::function<void()>& proceed) {
    context.read(op::lockFiles(), [&context, proceed](const KeyFiles& files) {
        auto* dialog = new LockDialog(context.workspace().locks(),
                                      files.empty() ? LockDialog::Purpose::Choose : LockDialog::Purpose::Open,
                                      &context.window());
        QObject::connect(dialog, &LockDialog::opened, &context,
                         [&context, proceed](const LockService::Opened& outcome) {
                             if (outcome.problem) {
                                 context.report(*outcome.problem);
                             }
                             if (outcome.recoveryKey) {
                                 // Nothing is locked until there is a way back in.
                                 QObject::connect(&showLockRecoveryKey(context, *outcome.recoveryKey,
                                                                       RecoveryKeyDialog::Age::New),
                                                  &QDialog::finished, &context, proceed);
                             } else {
                                 proceed();
                             }
                         });
        dialog->open();
    });
}

} // namespace

void withLockedNotesOpen(WindowContext& context, const std::function<void()>& proceed) {
    context.workspace().locks().isOpen() ? proceed() : askForLockPassphrase(context, proceed);
}

void withNoteReadable(WindowContext& context, const std::function<void()>& proceed) {
    // Also while others are open: two devices may each have chosen a passphrase before they synced.
    context.note().isSealed() ? askForLockPassphrase(context, proceed) : proceed();
}

QDialog& showLockRecoveryKey(WindowContext& context, const QString& key, RecoveryKeyDialog::Age age) {
    const RecoveryKeyDialog::Words words{
        .advice = Message::tr("Keep this recovery key in a safe place. Without it or the passphrase, nobody "
                              "can open the locked notes."),
        .heading = LockAccess::tr("Satchel recovery key for locked notes"),
        .title = LockAccess::tr("Recovery Key for Locked Notes")};
    auto* dialog = new RecoveryKeyDialog(key, words, age, &context.window());
    dialog->open();
    return *dialog;
}

} // namespace satchel
