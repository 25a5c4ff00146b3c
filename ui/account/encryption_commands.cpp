#include "ui/account/encryption_commands.h"

#include "app/account/account_operations.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QMessageBox>
#include <QPushButton>

namespace satchel {

EncryptionCommands::EncryptionCommands(WindowContext& context) : QObject(&context), context_(context) {
    Commands& commands = context.commands();
    turnOn_ = commands.add({u"turnOnEncryption"_s, tr("Turn On &Encryption…"), {}, Context::SignedIn}, this,
                           [this] { ask(PassphraseDialog::Purpose::TurnOn); });
    unlock_ =
        commands.add({u"enterPassphrase"_s, tr("Enter &Passphrase…")}, this, [this] { askForPassphrase(); });
    change_ = commands.add({u"changePassphrase"_s, tr("Chan&ge Passphrase…")}, this,
                           [this] { ask(PassphraseDialog::Purpose::Change); });
    replace_ = commands.add({u"replaceKey"_s, tr("Replace the Key…"), {}, Context::SignedIn}, this,
                            [this] { ask(PassphraseDialog::Purpose::Replace); });
    recoveryKey_ = commands.add({u"showRecoveryKey"_s, tr("Reco&very Key…")}, this, [this] {
        context_.workspace().account().encryption().readRecoveryKey(
            [self = QPointer(this)](const Result<QString>& key) {
                if (self && key) {
                    self->showRecoveryKey(*key, RecoveryKeyDialog::Age::Known);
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
    connect(dialog, &PassphraseDialog::keyMade, this,
            [this](const QString& key) { showRecoveryKey(key, RecoveryKeyDialog::Age::New); });
    connect(dialog, &QDialog::accepted, this, [this, purpose] {
        context_.workspace().sync().request(Trigger::SyncNow);
        if (purpose == PassphraseDialog::Purpose::Change) {
            context_.notify(
                {.icon = Icon::Info, .text = tr("The passphrase is changed."), .dismissible = true});
        }
    });
    dialog->open();
}

void EncryptionCommands::showRecoveryKey(const QString& key, RecoveryKeyDialog::Age age) {
    context_.library().run(op::accountDescription(), this, [this, key, age](const Result<QString>& place) {
        const RecoveryKeyDialog::Words words{
            .advice = Message::tr("Keep this recovery key in a safe place. Without it or the passphrase, "
                                  "nobody can read what is synced."),
            .heading = tr("Satchel recovery key for %1").arg(place ? *place : QString()),
            .title = tr("Recovery Key")};
        (new RecoveryKeyDialog(key, words, age, &context_.window()))->open();
    });
}

void EncryptionCommands::offerNewKey(const QString& device, QDialog& devices) {
    if (!replace_->isVisible()) {
        return;
    }
    QMessageBox* box = makeMessageBox(
        &devices, tr("Replace the key too?"),
        tr("“%1” still has the key. If it was lost or stolen, a new key keeps it from reading what you write "
           "from now on, even with a copy of the server's data.")
            .arg(context_.shortName(device)));
    QPushButton* replace = box->addButton(tr("Replace the Key…"), QMessageBox::AcceptRole);
    replace->setObjectName(u"replaceKeyNow"_s);
    box->addButton(tr("Not Now"), QMessageBox::RejectRole);
    connect(replace, &QPushButton::clicked, &devices, &QDialog::accept);
    connect(replace, &QPushButton::clicked, replace_, &QAction::trigger);
    box->open();
}

void EncryptionCommands::follow(const SyncStatus& status) {
    const bool isOn = status.encryption != Encryption::Off;
    const bool lacksKey = status.state == SyncState::Locked || status.state == SyncState::KeychainUnavailable;
    turnOn_->setVisible(!isOn);
    unlock_->setVisible(isOn && lacksKey);
    change_->setVisible(isOn && !lacksKey);
    replace_->setVisible(isOn && !lacksKey);
    recoveryKey_->setVisible(isOn && !lacksKey);
}

} // namespace satchel
