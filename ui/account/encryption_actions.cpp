#include "ui/account/encryption_actions.h"

#include "ui/account/recovery_key_dialog.h"
#include "ui/widgets/parts.h"

#include <QAction>

namespace satchel {

EncryptionActions::EncryptionActions(Workspace& workspace, QWidget& window)
    : QObject(&window), workspace_(workspace), window_(window),
      turnOn_(makeAction(this, tr("Turn On &Encryption…"), u"turnOnEncryption"_s)),
      unlock_(makeAction(this, tr("Enter &Passphrase…"), u"enterPassphrase"_s)),
      change_(makeAction(this, tr("Chan&ge Passphrase…"), u"changePassphrase"_s)),
      recoveryKey_(makeAction(this, tr("Reco&very Key…"), u"showRecoveryKey"_s)) {
    connect(turnOn_, &QAction::triggered, this, [this] { ask(PassphraseDialog::Purpose::TurnOn); });
    connect(unlock_, &QAction::triggered, this, &EncryptionActions::askForPassphrase);
    connect(change_, &QAction::triggered, this, [this] { ask(PassphraseDialog::Purpose::Change); });
    connect(recoveryKey_, &QAction::triggered, this, [this] {
        workspace_.account().encryption().readRecoveryKey(
            [self = QPointer(this)](const Result<QString>& key) {
                if (self) {
                    key ? self->showRecoveryKey(*key) : emit self->noticed(failureNotice(key.error()));
                }
            });
    });
    connect(&workspace.sync(), &SyncService::statusChanged, this, &EncryptionActions::follow);
    follow(workspace.sync().status());
}

void EncryptionActions::ask(PassphraseDialog::Purpose purpose) {
    auto* dialog = new PassphraseDialog(workspace_.account().encryption(), purpose, &window_);
    connect(dialog, &PassphraseDialog::keyMade, this, &EncryptionActions::showRecoveryKey);
    connect(dialog, &QDialog::accepted, this, [this, purpose] {
        workspace_.sync().request(Trigger::SyncNow);
        if (purpose == PassphraseDialog::Purpose::Change) {
            emit noticed({.icon = Icon::Info, .text = tr("The passphrase is changed."), .dismissible = true});
        }
    });
    dialog->open();
}

void EncryptionActions::showRecoveryKey(const QString& key) {
    workspace_.library().read(
        [](StoreTransaction& store) { return loadLink(store.sql).value_or(Link()).account.description(); },
        this,
        [this, key](const Result<QString>& place) {
            (new RecoveryKeyDialog(key, place ? *place : QString(), &window_))->open();
        });
}

void EncryptionActions::follow(const SyncStatus& status) {
    const bool isOn = status.encryption != Encryption::Off;
    const bool lacksKey = status.state == SyncState::Locked || status.state == SyncState::KeychainUnavailable;
    turnOn_->setVisible(!isOn);
    turnOn_->setEnabled(status.isSignedIn());
    unlock_->setVisible(isOn && lacksKey);
    change_->setVisible(isOn && !lacksKey);
    recoveryKey_->setVisible(isOn && !lacksKey);
}

} // namespace satchel
