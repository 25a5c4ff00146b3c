#include "ui/account/encryption_commands.h"

#include "app/account/account_operations.h"
#include "ui/account/recovery_key_dialog.h"

#include <QAction>

namespace satchel {

EncryptionCommands::EncryptionCommands(WindowContext& context) : QObject(&context), context_(context) {
    Commands& commands = context.commands();
    turnOn_ = commands.add({u"turnOnEncryption"_s, tr("Turn On &Encryption…"), {}, Context::SignedIn}, this,
                           [this] { ask(PassphraseDialog::Purpose::TurnOn); });
    unlock_ =
        commands.add({u"enterPassphrase"_s, tr("Enter &Passphrase…")}, this, [this] { askForPassphrase(); });
    change_ = commands.add({u"changePassphrase"_s, tr("Chan&ge Passphrase…")}, this,
                           [this] { ask(PassphraseDialog::Purpose::Change); });
    recoveryKey_ = commands.add({u"showRecoveryKey"_s, tr("Reco&very Key…")}, this, [this] {
        context_.workspace().account().encryption().readRecoveryKey(
            [self = QPointer(this)](const Result<QString>& key) {
                if (self && key) {
                    self->showRecoveryKey(*key);
                } else if (self) {
                    self->context_.report(key.error());
                }
            });
    });
    connect(&context.workspace().sync(), &SyncService::statusChanged, this, &EncryptionCommands::follow);
    follow(context.workspace().sync().status());
}

void EncryptionCommands::ask(PassphraseDialog::Purpose purpose) {
    auto* dialog =
        new PassphraseDialog(context_.workspace().account().encryption(), purpose, &context_.window());
    connect(dialog, &PassphraseDialog::keyMade, this, &EncryptionCommands::showRecoveryKey);
    connect(dialog, &QDialog::accepted, this, [this, purpose] {
        context_.workspace().sync().request(Trigger::SyncNow);
        if (purpose == PassphraseDialog::Purpose::Change) {
            context_.notify(
                {.icon = Icon::Info, .text = tr("The passphrase is changed."), .dismissible = true});
        }
    });
    dialog->open();
}

void EncryptionCommands::showRecoveryKey(const QString& key) {
    context_.library().run(op::accountDescription(), this, [this, key](const Result<QString>& place) {
        (new RecoveryKeyDialog(key, place ? *place : QString(), &context_.window()))->open();
    });
}

void EncryptionCommands::follow(const SyncStatus& status) {
    const bool isOn = status.encryption != Encryption::Off;
    const bool lacksKey = status.state == SyncState::Locked || status.state == SyncState::KeychainUnavailable;
    turnOn_->setVisible(!isOn);
    unlock_->setVisible(isOn && lacksKey);
    change_->setVisible(isOn && !lacksKey);
    recoveryKey_->setVisible(isOn && !lacksKey);
}

} // namespace satchel
