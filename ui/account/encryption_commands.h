#pragma once

#include "ui/account/passphrase_dialog.h"
#include "ui/account/recovery_key_dialog.h"
#include "ui/context/window_context.h"

namespace satchel {

// What the user can do about encryption. Only those that apply are shown.
class EncryptionCommands : public QObject {
    Q_OBJECT
public:
    explicit EncryptionCommands(WindowContext& context);

    void askForPassphrase() { ask(PassphraseDialog::Purpose::Unlock); }
    void showRecoveryKey(const QString& key, RecoveryKeyDialog::Age age);
    // A device that was signed out still has the key. The offer stands over the dialog, and closes it if it
    // is taken.
    void offerNewKey(const QString& device, QDialog& devices);

private:
    void ask(PassphraseDialog::Purpose purpose);
    void follow(const SyncStatus& status);

    WindowContext& context_;
    QAction* turnOn_;
    QAction* unlock_;
    QAction* change_;
    QAction* replace_;
    QAction* recoveryKey_;
};

} // namespace satchel
