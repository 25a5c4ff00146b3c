#include "ui/account/passphrase_dialog.h"

#include "ui/account/new_passphrase.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace satchel {

PassphraseDialog::Words PassphraseDialog::wordsFor(Purpose purpose) {
    switch (purpose) {
    case Purpose::TurnOn:
        return {tr("Turn On Encryption"),
                tr("Notes and attachments will be encrypted before they leave this device, and the "
                   "unencrypted copies replaced. Your other devices will ask for the passphrase. This cannot "
                   "be turned off again."),
                tr("Turn On")};
    case Purpose::Change:
        return {tr("Change the Passphrase"),
                tr("New devices will need the new passphrase. Those that sync already go on as before, and "
                   "the recovery key stays the same."),
                tr("Change")};
    case Purpose::Replace:
        return {tr("Replace the Key"),
                tr("All that is synced will be encrypted anew, and the old key, passphrase and recovery key "
                   "will open none of it. Choose a new passphrase. Your other devices will ask for it, and "
                   "keep what they have not sent yet."),
                tr("Replace")};
    case Purpose::Unlock:
        break;
    }
    return {tr("Enter the Passphrase"),
            tr("This library is encrypted. This device needs the passphrase only once."), tr("Unlock")};
}

PassphraseDialog::PassphraseDialog(EncryptionService& service, Purpose purpose, QWidget* parent)
    : FormDialog(u"submitPassphrase"_s, wordsFor(purpose).heading, parent), service_(service),
      purpose_(purpose) {
    addConsent(Cause::Keychain, u"useFile"_s, tr("Keep the key in a file that only I can read"));
    form().addWidget(makeQuietLabel(wordsFor(purpose).explanation));
    setSubmitTexts(wordsFor(purpose).button, tr("Working…"));
    if (purpose == Purpose::Unlock) {
        field_ = makeSecretField(u"passphrase"_s);
        form().addWidget(new LabelledField(tr("&Passphrase or recovery key"), field_));
        connect(field_, &QLineEdit::textChanged, this, &PassphraseDialog::refresh);
    } else {
        chosen_ = new NewPassphrase;
        field_ = chosen_->field();
        form().addWidget(chosen_);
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
    const auto made = [self = QPointer(this), done](const auto& recoveryKey) {
        done(recoveryKey ? Status(Done{}) : recoveryKey.error());
        if (const auto key = recoveryKey ? std::optional<QString>(*recoveryKey) : std::nullopt; self && key) {
            emit self->keyMade(*key);
        }
    };
    if (purpose_ == Purpose::Unlock) {
        service_.unlock(typed, PlainData::Refuse, done);
    } else if (purpose_ == Purpose::Change) {
        service_.changePassphrase(typed.text, done);
    } else if (purpose_ == Purpose::Replace) {
        service_.replaceKey(typed, made);
    } else {
        service_.enable(typed, made);
    }
}

void PassphraseDialog::finish(const Status& outcome) {
    outcome ? accept() : showFailure(outcome.error(), field_);
}

} // namespace satchel
