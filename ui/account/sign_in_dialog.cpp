#include "ui/account/sign_in_dialog.h"

#include "ui/account/encryption_step.h"
#include "ui/account/proxy_dialog.h"
#include "ui/account/remote_fields.h"
#include "ui/widgets/banner.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDesktopServices>
#include <QLineEdit>
#include <QVBoxLayout>

namespace satchel {

SignInDialog::SignInDialog(AccountService& service, const SyncStatus& status, const QString& deviceName,
                           QWidget* parent)
    : FormDialog(u"signIn"_s, tr("Set Up Sync"), parent), service_(service), place_(new QWidget),
      remote_(new RemoteFields(status.account)), device_(makeField(u"device"_s, deviceName)),
      fetchesWhenOpened_(new QCheckBox(tr("Fetch attachments only &when I open them"))),
      encryption_(new EncryptionStep) {
    device_->setMaxLength(100);
    fetchesWhenOpened_->setObjectName(u"fetchesWhenOpened"_s);
    fetchesWhenOpened_->setChecked(status.fetching == Fetching::WhenWanted);
    arrange();
    addConsent(Cause::PlainHttp, u"allowPlainHttp"_s, tr("I trust this network: use http anyway"));
    addConsent(Cause::UntrustedCertificate, u"trustCertificate"_s,
               tr("The fingerprint is right: trust this certificate"));
    addConsent(Cause::OtherAccount, u"copyNotes"_s, tr("Copy all my notes to this account"));
    addConsent(Cause::OtherLibrary, u"joinLibraries"_s, tr("Join the two libraries for good"));
    addConsent(Cause::UnfetchedAttachments, u"leaveAttachments"_s, tr("Move without these attachments"));
    addConsent(Cause::Keychain, u"useFile"_s, tr("Keep the sign-in in a file that only I can read"));
    setSubmitTexts(tr("Connect"), tr("Connecting…"));
    refresh();
    remote_->setFocus();

    connect(remote_, &RemoteFields::typeChosen, this, [this] {
        clearNotice();
        forgetConsents();
    });
    connect(remote_, &RemoteFields::accountEdited, this, &SignInDialog::forgetConsents);
    connect(remote_, &RemoteFields::changed, this, &SignInDialog::refresh);
    connect(encryption_, &EncryptionStep::changed, this, &SignInDialog::refresh);
    connect(this, &QDialog::rejected, &service_, &AccountService::cancelSignIn);
}

void SignInDialog::arrange() {
    auto* column = new QVBoxLayout(place_);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(remote_);
    column->addWidget(new LabelledField(tr("Name of this &device"), device_));
    column->addSpacing(8);
    column->addWidget(fetchesWhenOpened_);
    form().addWidget(place_);
    form().addWidget(encryption_);
    encryption_->hide();
}

void SignInDialog::showStep(const QWidget* step) {
    place_->setVisible(step == place_);
    encryption_->setVisible(step == encryption_);
    showConsents(step == place_);
}

// They were given for one place and user.
void SignInDialog::forgetConsents() {
    wasEncrypted_.reset();
    for (const Cause cause :
         {Cause::PlainHttp, Cause::UntrustedCertificate, Cause::OtherAccount, Cause::OtherLibrary}) {
        withdrawConsent(cause);
    }
    refresh();
}

bool SignInDialog::isComplete() const {
    return question_ ? encryption_->isComplete() : remote_->isComplete();
}

void SignInDialog::submit() {
    if (const auto question = std::exchange(question_, std::nullopt)) {
        wasEncrypted_ = question->isEncrypted;
        question->answer(encryption_->passphrase());
    } else {
        begin();
    }
}

void SignInDialog::ask(const PassphraseQuestion& question) {
    if (!question.refusal && wasEncrypted_ == question.isEncrypted) {
        question.answer(encryption_->passphrase());
        return;
    }
    question_ = question;
    encryption_->ask(question.isEncrypted);
    showStep(encryption_);
    clearNotice();
    encryption_->field()->setFocus();
    question.refusal ? showFailure(*question.refusal, encryption_->field()) : askForMore();
}

void SignInDialog::begin() {
    const bool copiesNotes = hasConsent(Cause::OtherAccount) || hasConsent(Cause::OtherLibrary);
    SignInRequest request = remote_->request();
    request.deviceName = device_->text();
    request.secrets = hasConsent(Cause::Keychain) ? SecretPlace::File : SecretPlace::Keychain;
    request.allowPlainHttp = hasConsent(Cause::PlainHttp);
    request.fingerprint = hasConsent(Cause::UntrustedCertificate) ? fingerprint_ : QString();
    request.accountSwitch = copiesNotes ? AccountSwitch::Allowed : AccountSwitch::Refused;
    request.joinsOtherLibrary = hasConsent(Cause::OtherLibrary);
    request.leavesAttachments = hasConsent(Cause::UnfetchedAttachments);
    request.nesting = Nesting::InSubfolder;
    request.askForPassphrase = [self = QPointer(this)](const PassphraseQuestion& question) {
        if (self) {
            self->ask(question);
        }
    };
    request.fetching = fetchesWhenOpened_->isChecked() ? Fetching::WhenWanted : Fetching::AtOnce;
    request.showSignInPage = [self = QPointer(this)](const QUrl& page) {
        if (self) {
            self->showSignInPage(page);
        }
    };
    service_.signIn(request, [self = QPointer(this)](const Result<SignedIn>& outcome) {
        if (self && outcome) {
            self->accept();
            emit self->signedIn(*outcome);
        } else if (self) {
            self->explain(outcome.error());
        }
    });
}

void SignInDialog::showSignInPage(const QUrl& page) {
    const auto copyLink = [this, page] {
        QApplication::clipboard()->setText(page.toString(QUrl::FullyEncoded));
        showNotice(
            {.icon = Icon::Info, .text = tr("The link is copied. Open it in a browser, and sign in.")});
    };
    const QString text =
        QDesktopServices::openUrl(page)
            ? tr("Sign in to %1 in your browser, and grant access. Satchel then goes on by itself.")
            : tr("No browser could be opened to sign in to %1.");
    showNotice(
        {.icon = Icon::Info, .text = text.arg(page.host()), .action = tr("Copy Link"), .act = copyLink});
}

void SignInDialog::explain(const Error& error) {
    if (error.cause == Cause::UntrustedCertificate) {
        fingerprint_ = error.fingerprint;
        withdrawConsent(error.cause);
    }
    showStep(place_);
    showFailure(error,
                error.cause == Cause::WrongPassword ? remote_->passwordField() : remote_->addressField());
    if (error.cause == Cause::ProxyPassword) {
        auto* dialog = new ProxyDialog(service_, AccountService::refusingProxy(), this);
        connect(dialog, &QDialog::accepted, this, &SignInDialog::send);
        dialog->open();
    }
}

} // namespace satchel
