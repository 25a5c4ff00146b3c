#include "ui/account/sign_in_dialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace satchel {
namespace {

QLineEdit* makeField(const QString& objectName, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setObjectName(objectName);
    return field;
}

QCheckBox* makeConsent(const QString& objectName, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    box->hide();
    return box;
}

} // namespace

SignInDialog::SignInDialog(AccountService& service, const std::optional<Account>& former,
                           const QString& deviceName, QWidget* parent)
    : QDialog(parent), service_(service),
      address_(makeField(u"address"_s, former ? former->address.toDisplayString() : QString())),
      user_(makeField(u"user"_s, former ? former->user : QString())), password_(makeField(u"password"_s, {})),
      device_(makeField(u"device"_s, deviceName)), failure_(new Banner(u"signInFailure"_s)),
      consents_{
          {Cause::PlainHttp, makeConsent(u"allowPlainHttp"_s, tr("I trust this network: use http anyway"))},
          {Cause::UntrustedCertificate,
           makeConsent(u"trustCertificate"_s, tr("The fingerprint is right: trust this certificate"))},
          {Cause::OtherAccount, makeConsent(u"copyNotes"_s, tr("Copy all my notes to this account"))},
          {Cause::Keychain,
           makeConsent(u"useFile"_s, tr("Keep the sign-in in a file that only I can read"))}},
      submit_(makeButton({}, u"signIn"_s)) {
    setWindowTitle(tr("Sign In"));
    setAttribute(Qt::WA_DeleteOnClose);
    address_->setPlaceholderText(u"https://notes.example.com"_s);
    password_->setEchoMode(QLineEdit::Password);
    device_->setMaxLength(100);
    arrange();
    setBusy(false);
    (former ? password_ : address_)->setFocus();

    for (QLineEdit* field : {address_, user_, password_}) {
        connect(field, &QLineEdit::textChanged, this, &SignInDialog::updateSubmit);
    }
    // Consent was given for one server and user.
    for (QLineEdit* field : {address_, user_}) {
        connect(field, &QLineEdit::textChanged, this, [this] {
            for (const Cause cause : {Cause::PlainHttp, Cause::UntrustedCertificate, Cause::OtherAccount}) {
                consents_.at(cause)->setChecked(false);
                consents_.at(cause)->hide();
            }
        });
    }
    connect(this, &QDialog::rejected, &service_, &AccountService::cancelSignIn);
}

void SignInDialog::arrange() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(4);
    column->addStrut(fontMetrics().averageCharWidth() * 54);
    column->addWidget(makeHeading(tr("Sign in to sync"), 1.35));
    column->addWidget(makeQuietLabel(tr("The notes on this device and those in your account will be kept "
                                        "together, on all your devices.")));
    for (const auto& [name, field] :
         {std::pair(tr("Server &address"), address_), std::pair(tr("&User name"), user_),
          std::pair(tr("&Password"), password_), std::pair(tr("Name of this &device"), device_)}) {
        QLabel* label = makeLabel(name);
        label->setBuddy(field);
        column->addSpacing(8);
        column->addWidget(label);
        column->addWidget(field);
    }
    column->addSpacing(8);
    column->addWidget(failure_);
    for (const auto& [cause, consent] : consents_) {
        column->addWidget(consent);
    }
    column->addStretch();
    column->addSpacing(8);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    buttons->addButton(submit_, QDialogButtonBox::AcceptRole);
    column->addWidget(buttons);
    submit_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &SignInDialog::submit);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void SignInDialog::submit() {
    const auto agreed = [this](Cause cause) { return consents_.at(cause)->isChecked(); };
    setBusy(true);
    service_.signIn(
        {.address = address_->text(),
         .user = user_->text(),
         .password = password_->text(),
         .deviceName = device_->text(),
         .secrets = agreed(Cause::Keychain) ? SecretPlace::File : SecretPlace::Keychain,
         .allowPlainHttp = agreed(Cause::PlainHttp),
         .fingerprint = agreed(Cause::UntrustedCertificate) ? fingerprint_ : QString(),
         .accountSwitch = agreed(Cause::OtherAccount) ? AccountSwitch::Allowed : AccountSwitch::Refused},
        [self = QPointer(this)](const Status& signedIn) {
            if (self) {
                signedIn ? self->accept() : self->showFailure(signedIn.error());
            }
        });
}

void SignInDialog::showFailure(const Error& error) {
    setBusy(false);
    failure_->setNotice(Notice{.text = error.message});
    if (const auto consent = consents_.find(error.cause); consent != consents_.end()) {
        if (error.cause == Cause::UntrustedCertificate) {
            fingerprint_ = error.fingerprint;
            consent->second->setChecked(false);
        }
        consent->second->show();
        consent->second->setFocus();
    } else {
        QLineEdit* culprit = error.cause == Cause::WrongPassword ? password_ : address_;
        culprit->setFocus();
        culprit->selectAll();
    }
    // A dialog does not grow by itself for text that wraps.
    resize(width(), layout()->totalHeightForWidth(width()));
}

void SignInDialog::setBusy(bool busy) {
    busy_ = busy;
    submit_->setText(busy ? tr("Signing In…") : tr("Sign In"));
    for (QLineEdit* field : {address_, user_, password_, device_}) {
        field->setReadOnly(busy);
    }
    updateSubmit();
}

void SignInDialog::updateSubmit() {
    submit_->setEnabled(!busy_ && !address_->text().trimmed().isEmpty() &&
                        !user_->text().trimmed().isEmpty() && !password_->text().isEmpty());
}

} // namespace satchel
