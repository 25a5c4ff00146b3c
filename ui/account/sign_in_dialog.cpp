#include "ui/account/sign_in_dialog.h"

#include "sync/remotes/remotes.h"
#include "ui/account/new_passphrase.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace satchel {

SignInDialog::SignInDialog(AccountService& service, const SyncStatus& status, const QString& deviceName,
                           QWidget* parent)
    : FormDialog(u"signIn"_s, tr("Set Up Sync"), parent), service_(service), types_(new QButtonGroup(this)),
      hint_(makeQuietLabel()),
      address_(makeField(u"address"_s, status.account ? status.account->place() : QString())),
      browse_(makeButton(tr("&Choose…"), u"chooseFolder"_s)),
      addressRow_(new LabelledField({}, address_, browse_)),
      user_(makeField(u"user"_s, status.account ? status.account->user : QString())),
      password_(makeSecretField(u"password"_s)), credentials_(new QWidget),
      device_(makeField(u"device"_s, deviceName)),
      encrypts_(new QCheckBox(tr("&Encrypt end to end, so that only my devices can read the notes"))),
      passphrase_(new NewPassphrase) {
    device_->setMaxLength(100);
    browse_->setAutoDefault(false);
    encrypts_->setObjectName(u"encrypts"_s);
    arrange(status.encryption == Encryption::Off);
    addConsent(Cause::PlainHttp, u"allowPlainHttp"_s, tr("I trust this network: use http anyway"));
    addConsent(Cause::UntrustedCertificate, u"trustCertificate"_s,
               tr("The fingerprint is right: trust this certificate"));
    addConsent(Cause::OtherAccount, u"copyNotes"_s, tr("Copy all my notes to this account"));
    addConsent(Cause::OtherLibrary, u"joinLibraries"_s, tr("Join the two libraries for good"));
    addConsent(Cause::Keychain, u"useFile"_s, tr("Keep the sign-in in a file that only I can read"));
    setSubmitTexts(tr("Connect"), tr("Connecting…"));

    types_
        ->button(status.account ? static_cast<int>(&remoteTypeOf(*status.account) - remoteTypes().data()) : 0)
        ->setChecked(true);
    followType();
    (user_->text().isEmpty() ? address_ : password_)->setFocus();
    connect(types_, &QButtonGroup::idClicked, this, [this] {
        address_->clear();
        clearFailure();
        followType();
    });
    connect(address_, &QLineEdit::textChanged, this, &SignInDialog::forgetConsents);
    connect(user_, &QLineEdit::textChanged, this, &SignInDialog::forgetConsents);
    connect(password_, &QLineEdit::textChanged, this, &SignInDialog::refresh);
    connect(passphrase_, &NewPassphrase::changed, this, &SignInDialog::refresh);
    connect(encrypts_, &QCheckBox::toggled, this, [this](bool on) {
        passphrase_->setVisible(on);
        refresh();
    });
    connect(browse_, &QPushButton::clicked, this, &SignInDialog::chooseFolder);
    connect(this, &QDialog::rejected, &service_, &AccountService::cancelSignIn);
}

const RemoteType& SignInDialog::type() const {
    return remoteTypes().at(types_->checkedId());
}

void SignInDialog::arrange(bool offersEncryption) {
    auto* choices = new QHBoxLayout;
    choices->setSpacing(16);
    for (int number = 0; const RemoteType& offered : remoteTypes()) {
        auto* choice = new QRadioButton(offered.words().name);
        choice->setObjectName(offered.id + "Type"_L1);
        types_->addButton(choice, number++);
        choices->addWidget(choice);
    }
    choices->addStretch();
    auto* pair = new QHBoxLayout(credentials_);
    pair->setContentsMargins({});
    pair->addWidget(new LabelledField(tr("&User name"), user_));
    pair->addWidget(new LabelledField(tr("&Password"), password_));

    form().addSpacing(8);
    form().addLayout(choices);
    form().addWidget(hint_);
    form().addWidget(addressRow_);
    form().addWidget(credentials_);
    form().addWidget(new LabelledField(tr("Name of this &device"), device_));
    form().addSpacing(8);
    form().addWidget(encrypts_);
    form().addWidget(passphrase_);
    encrypts_->setVisible(offersEncryption);
    passphrase_->hide();
}

void SignInDialog::followType() {
    const RemoteType::Words words = type().words();
    hint_->setText(words.hint);
    addressRow_->setName(words.addressLabel);
    address_->setPlaceholderText(words.exampleAddress);
    browse_->setVisible(type().isLocal);
    credentials_->setVisible(type().signIn != RemoteType::SignIn::None);
    forgetConsents();
}

// They were given for one place and user.
void SignInDialog::forgetConsents() {
    for (const Cause cause :
         {Cause::PlainHttp, Cause::UntrustedCertificate, Cause::OtherAccount, Cause::OtherLibrary}) {
        withdrawConsent(cause);
    }
    refresh();
}

void SignInDialog::chooseFolder() {
    QFileDialog* dialog = makeFolderDialog(this, tr("Choose a Folder"));
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { address_->setText(QDir::toNativeSeparators(path)); });
    dialog->open();
}

bool SignInDialog::isComplete() const {
    const bool hasUser = !user_->text().trimmed().isEmpty();
    const bool hasPassword = !password_->text().isEmpty();
    const bool canSignIn =
        type().signIn == RemoteType::SignIn::None ||
        (hasUser == hasPassword && (hasUser || type().signIn == RemoteType::SignIn::Optional));
    return canSignIn && !address_->text().trimmed().isEmpty() &&
           (!encrypts_->isChecked() || passphrase_->isAcceptable());
}

void SignInDialog::submit() {
    const bool copiesNotes = hasConsent(Cause::OtherAccount) || hasConsent(Cause::OtherLibrary);
    service_.signIn(
        {.type = type(),
         .address = address_->text(),
         .user = user_->text(),
         .password = password_->text(),
         .deviceName = device_->text(),
         .secrets = hasConsent(Cause::Keychain) ? SecretPlace::File : SecretPlace::Keychain,
         .allowPlainHttp = hasConsent(Cause::PlainHttp),
         .fingerprint = hasConsent(Cause::UntrustedCertificate) ? fingerprint_ : QString(),
         .accountSwitch = copiesNotes ? AccountSwitch::Allowed : AccountSwitch::Refused,
         .joinsOtherLibrary = hasConsent(Cause::OtherLibrary),
         .nesting = Nesting::InSubfolder,
         .passphrase = encrypts_->isChecked() ? std::optional(passphrase_->field()->text()) : std::nullopt},
        [self = QPointer(this)](const Result<SignedIn>& outcome) {
            if (self && outcome) {
                self->accept();
                emit self->signedIn(*outcome);
            } else if (self) {
                self->explain(outcome.error());
            }
        });
}

void SignInDialog::explain(const Error& error) {
    if (error.cause == Cause::UntrustedCertificate) {
        fingerprint_ = error.fingerprint;
        withdrawConsent(error.cause);
    }
    showFailure(error, error.cause == Cause::WrongPassword     ? password_
                       : error.cause == Cause::WrongPassphrase ? passphrase_->field()
                                                               : address_);
}

} // namespace satchel
