#pragma once

#include "app/workspace/workspace.h"
#include "ui/account/passphrase_dialog.h"
#include "ui/widgets/banner.h"

class QAction;

namespace satchel {

// What the user can do about encryption. Only those that apply are shown.
class EncryptionActions : public QObject {
    Q_OBJECT
public:
    EncryptionActions(Workspace& workspace, QWidget& window);

    QList<QAction*> actions() const { return {turnOn_, unlock_, change_, recoveryKey_}; }
    void askForPassphrase() { ask(PassphraseDialog::Purpose::Unlock); }
    void showRecoveryKey(const QString& key);

signals:
    void noticed(const satchel::Notice& notice);

private:
    void ask(PassphraseDialog::Purpose purpose);
    void follow(const SyncStatus& status);

    Workspace& workspace_;
    QWidget& window_;
    QAction* turnOn_;
    QAction* unlock_;
    QAction* change_;
    QAction* recoveryKey_;
};

} // namespace satchel
