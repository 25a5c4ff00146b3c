#include "ui/account/encryption_step.h"

#include "ui/account/form_dialog.h"
#include "ui/account/new_passphrase.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace satchel {

EncryptionStep::EncryptionStep()
    : explanation_(makeQuietLabel({}, u"encryptionExplanation"_s)),
      encrypts_(new QCheckBox(tr("&Encrypt end to end, so that only my devices can read the notes"))),
      chosen_(new NewPassphrase), known_(makeSecretField(u"libraryPassphrase"_s)),
      knownRow_(new LabelledField(tr("&Passphrase or recovery key"), known_)) {
    setObjectName(u"encryptionStep"_s);
    encrypts_->setObjectName(u"encrypts"_s);
    encrypts_->setChecked(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->setSpacing(6);
    for (QWidget* row : std::initializer_list<QWidget*>{encrypts_, explanation_, chosen_, knownRow_}) {
        column->addWidget(row);
    }
    connect(encrypts_, &QCheckBox::toggled, this, &EncryptionStep::present);
    connect(chosen_, &NewPassphrase::changed, this, &EncryptionStep::changed);
    connect(known_, &QLineEdit::textChanged, this, &EncryptionStep::changed);
}

void EncryptionStep::ask(bool isEncrypted) {
    isEncrypted_ = isEncrypted;
    present();
}

void EncryptionStep::present() {
    encrypts_->setVisible(!isEncrypted_);
    chosen_->setVisible(!isEncrypted_ && encrypts_->isChecked());
    knownRow_->setVisible(isEncrypted_);
    explanation_->setText(
        isEncrypted_ ? tr("This library is encrypted. This device needs the passphrase only once.")
        : encrypts_->isChecked()
            ? tr("Your other devices will ask for this passphrase. If one of them syncs here already and has "
                 "a passphrase, enter that one.")
            : tr("Whoever can read this storage will be able to read your notes."));
    emit changed();
}

bool EncryptionStep::isComplete() const {
    return isEncrypted_ ? !known_->text().isEmpty() : !encrypts_->isChecked() || chosen_->isAcceptable();
}

std::optional<QString> EncryptionStep::passphrase() const {
    return isEncrypted_ || encrypts_->isChecked() ? std::optional(field()->text()) : std::nullopt;
}

QLineEdit* EncryptionStep::field() const {
    return isEncrypted_ ? known_ : chosen_->field();
}

} // namespace satchel
