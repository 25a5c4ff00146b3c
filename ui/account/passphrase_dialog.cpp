#include "ui/account/passphrase_dialog.h"

#include "ui/account/new_passphrase.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace satchel {

QString PassphraseDialog::headingFor(Purpose purpose) {
    return purpose == Purpose::TurnOn   ? tr("Turn On Encryption")
           : purpose == Purpose::Unlock ? tr("Enter the Passphrase")
                                        : tr("Change the Passphrase");
}

PassphraseDialog::PassphraseDialog(EncryptionService& service, Purpose purpose, QWidget* parent)
    : FormDialog(u"submitPassphrase"_s, headingFor(purpose), parent), service_(service), purpose_(purpose) {
    addConsent(Cause::Keychain, u"useFile"_s, tr("Keep the key in a file that only I can read"));
    if (purpose == Purpose::Unlock) {
        field_ = makeSecretField(u"passphrase"_s);
        form().addWidget(
            makeQuietLabel(tr("This library is encrypted. This device needs the passphrase only once.")));
        form().addWidget(new LabelledField(tr("&Passphrase or recovery key"), field_));
        setSubmitTexts(tr("Unlock"), tr("Working…"));
        connect(field_, &QLineEdit::textChanged, this, &PassphraseDialog::refresh);
    } else {
        chosen_ = new NewPassphrase;
        field_ = chosen_->field();
        const bool turnsOn = purpose == Purpose::TurnOn;
        form().addWidget(
            makeQuietLabel(turnsOn ? tr("Notes and attachments will be encrypted before they leave this "
                                        "device, and the unencrypted copies replaced. Your other devices "
                                        "will ask for the passphrase. This cannot be turned off again.")
                                   : tr("New devices will need the new passphrase. Those that sync already "
                                        "go on as before, and the recovery key stays the same.")));
        form().addWidget(chosen_);
        setSubmitTexts(turnsOn ? tr("Turn On") : tr("Change"), tr("Working…"));
        connect(chosen_, &NewPassphrase::changed, this, &PassphraseDialog::refresh);
    }
    field_->setFocus();
    refresh();
}

bool PassphraseDialog::isComplete() const {
    return chosen_ != nullptr ? chosen_->isAcceptable() : !field_->text().isEmpty();
}

void PassphraseDialog::submit() {
    const Passphrase typed{field_->text(),
                           hasConsent(Cause::Keychain) ? std::optional(SecretPlace::File) : std::nullopt};
    const auto done = [self = QPointer(this)](const Status& outcome) {
        if (self) {
            self->finish(outcome);
        }
    };
    if (purpose_ == Purpose::Unlock) {
        service_.unlock(typed, PlainData::Refuse, done);
    } else if (purpose_ == Purpose::Change) {
        service_.changePassphrase(typed.text, done);
    } else {
        service_.enable(typed,
                        [self = QPointer(this), done](const Result<std::optional<QString>>& recoveryKey) {
                            done(recoveryKey ? Status(Done{}) : recoveryKey.error());
                            if (self && recoveryKey && *recoveryKey) {
                                emit self->keyMade(**recoveryKey);
                            }
                        });
    }
}

void PassphraseDialog::finish(const Status& outcome) {
    outcome ? accept() : showFailure(outcome.error(), field_);
}

} // namespace satchel
