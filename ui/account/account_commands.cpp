#include "ui/account/account_commands.h"

#include "app/account/account_operations.h"
#include "sync/remotes/remotes.h"
#include "ui/account/activity_dialog.h"
#include "ui/account/add_device_dialog.h"
#include "ui/account/devices_dialog.h"
#include "ui/account/encryption_commands.h"
#include "ui/account/proxy_dialog.h"
#include "ui/account/sign_in_dialog.h"
#include "ui/widgets/parts.h"

namespace satchel {

AccountCommands::AccountCommands(WindowContext& context)
    : QObject(&context), context_(context), encryption_(new EncryptionCommands(context)),
      banner_(new Banner(u"syncBanner"_s)) {
    context.addBanner(banner_);
    Commands& commands = context.commands();
    commands.add({u"syncNow"_s, tr("Sync &Now"), {Qt::Key_F5, QKeySequence::Save}, Context::Syncing}, this,
                 [this] { syncNow(); });
    commands.add({u"showActivity"_s, tr("&Activity…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}}, this,
                 [this] { showActivity(); });
    commands.add({u"checkConnection"_s, tr("Chec&k Connection…"), {}, Context::Account}, this,
                 [this] { showActivity().checkConnection(); });
    addDevice_ = commands.add({u"addDevice"_s, tr("Add a Device…")}, this, [this] {
        (new AddDeviceDialog(context_.workspace().account(), &context_.window()))->open();
    });
    devices_ = commands.add({u"showDevices"_s, tr("&Devices…")}, this, [this] { showDevices(); });
    commands.add({u"showSignIn"_s, tr("Set Up S&ync…")}, this, [this] { showSignIn(); });
    signOut_ = commands.add({u"signOut"_s, tr("Sign O&ut")}, this, [this] {
        context_.workspace().notes().saveAll(this, [this](const Status& /*a failure has its own banner*/) {
            requestSignOut(UnsentChanges::Refuse);
        });
    });
    workOffline_ = commands.addOption({u"workOffline"_s, tr("Work &Offline")}, this, [this](bool on) {
        context_.workspace().setPause(&Pauses::byUser, on);
    });
    pauseWhenMetered_ =
        commands.addOption({u"pauseWhenMetered"_s, tr("Pause on a &Metered Connection")}, this,
                           [this](bool on) { context_.workspace().setPause(&Pauses::whenMetered, on); });
    fetchWhenOpened_ = commands.addOption(
        {u"fetchWhenOpened"_s, tr("Fetch Attachments Only When Opened")}, this,
        [this](bool on) { context_.change(op::setFetching(on ? Fetching::WhenWanted : Fetching::AtOnce)); });
    connect(&context.workspace().sync(), &SyncService::statusChanged, this, &AccountCommands::follow);
    follow(context.workspace().sync().status());
}

void AccountCommands::syncNow() {
    // The offer to fill the folder comes back, if it was dismissed.
    if (context_.workspace().sync().status().isFolderEmpty) {
        shown_.clear();
    }
    context_.workspace().notes().saveAll(this, [this](const Status& /*a failure has its own banner*/) {
        context_.workspace().sync().request(Trigger::SyncNow);
    });
}

void AccountCommands::closeActivity() {
    if (activity_) {
        activity_->close();
    }
}

ActivityDialog& AccountCommands::showActivity() {
    if (!activity_ || activity_->isHidden()) {
        activity_ = new ActivityDialog(context_.workspace(), &context_.window());
        connect(activity_, &ActivityDialog::noteRequested, this, &AccountCommands::noteRequested);
        connect(activity_, &ActivityDialog::signInRequested, this, &AccountCommands::showSignIn);
    }
    activity_->show();
    activity_->activateWindow();
    return *activity_;
}

void AccountCommands::showDevices() {
    auto* dialog = new DevicesDialog(context_.workspace().account(), &context_.window());
    connect(dialog, &DevicesDialog::deviceSignedOut, this,
            [this, dialog](const QString& name) { encryption_->offerNewKey(name, *dialog); });
    dialog->open();
}

void AccountCommands::showSignIn() {
    context_.read(op::deviceName(), [this](const QString& deviceName) {
        auto* dialog = new SignInDialog(context_.workspace().account(), context_.workspace().sync().status(),
                                        deviceName, &context_.window());
        connect(dialog, &SignInDialog::signedIn, this, &AccountCommands::followSignIn);
        dialog->open();
    });
}

void AccountCommands::askForProxyLogin(const QString& proxy) {
    // Its button has hidden the banner, which has to come back if the password is wrong.
    shown_.clear();
    auto* dialog = new ProxyDialog(context_.workspace().account(), proxy, &context_.window());
    connect(dialog, &QDialog::accepted, this, &AccountCommands::syncNow);
    dialog->open();
}

void AccountCommands::followSignIn(const SignedIn& outcome) {
    if (outcome.recoveryKey) {
        encryption_->showRecoveryKey(*outcome.recoveryKey, RecoveryKeyDialog::Age::New);
    } else if (outcome.needsPassphrase) {
        encryption_->askForPassphrase();
    }
}

void AccountCommands::requestSignOut(UnsentChanges unsent) {
    context_.workspace().account().signOut(
        unsent, [self = QPointer(this)](const Result<std::optional<QString>>& warning) {
            if (!self) {
                return;
            }
            if (warning) {
                self->context_.notify(
                    {.icon = *warning ? Icon::Warning : Icon::Info,
                     .text = warning->value_or(tr("Signed out. Your notes stay on this device.")),
                     .dismissible = true});
            } else if (warning.error().cause == Cause::UnsentChanges) {
                self->askAboutUnsent(warning.error().message);
            } else {
                self->context_.report(warning.error());
            }
        });
}

void AccountCommands::askAboutUnsent(const QString& headline) {
    QMessageBox* box = makeMessageBox(&context_.window(), headline,
                                      tr("What is waiting can be sent first. Or it can stay here, to be sent "
                                         "when you sign in to this account again."));
    QPushButton* send = box->addButton(tr("Send, Then Sign Out"), QMessageBox::AcceptRole);
    QPushButton* keep = box->addButton(tr("Keep It Here"), QMessageBox::DestructiveRole);
    box->addButton(QMessageBox::Cancel);
    send->setObjectName(u"sendFirst"_s);
    keep->setObjectName(u"keepUnsent"_s);
    box->setDefaultButton(send);
    connect(keep, &QPushButton::clicked, this, [this] { requestSignOut(UnsentChanges::Keep); });
    connect(send, &QPushButton::clicked, this, [this] {
        context_.workspace().setPause(&Pauses::byUser, false);
        // Behind that write, so that the round is not paused. What cannot be sent is asked about again.
        context_.library().runOnThread([] { return Done{}; }, this,
                                       [this](Done /*unpaused*/) {
                                           context_.workspace().sync().request(Trigger::SyncNow);
                                           context_.workspace().sync().finishSending(
                                               this, [this] { requestSignOut(UnsentChanges::Refuse); });
                                       });
    });
    box->open();
}

void AccountCommands::askToResend(const QString& folder) {
    // Its button has hidden the banner, which has to outlast a Cancel.
    shown_.clear();
    showNotice(std::nullopt);
    const auto reclaimed = [self = QPointer(this)](const Status& outcome) {
        if (self && outcome) {
            self->context_.workspace().sync().request(Trigger::SyncNow);
        } else if (self) {
            self->context_.report(outcome.error());
        }
    };
    confirm(
        &context_.window(), tr("Send everything again?"),
        tr("All your notes and attachments will be written to %1. Do this only if the folder was wiped. If "
           "its drive is not connected, connect it instead, and sync goes on by itself.")
            .arg(folder),
        tr("Send Everything"),
        [this, reclaimed] { context_.workspace().account().reclaimFolder(reclaimed); });
}

void AccountCommands::follow(const SyncStatus& status) {
    context_.commands().setActive(Context::SignedIn, status.isSignedIn());
    context_.commands().setActive(Context::Syncing, status.isSignedIn() && !status.isPaused());
    context_.commands().setActive(Context::Account, status.account.has_value());

    signOut_->setVisible(status.isSignedIn());
    devices_->setVisible(status.isSignedIn() && remoteTypeOf(*status.account).hasAccounts);
    addDevice_->setVisible(devices_->isVisible());
    workOffline_->setChecked(status.pauses.byUser);
    pauseWhenMetered_->setChecked(status.pauses.whenMetered);
    pauseWhenMetered_->setVisible(status.metering != Metering::Unknown);
    fetchWhenOpened_->setChecked(status.fetching == Fetching::WhenWanted);
    if (!status.stalled || status.counts.failedBlobs == 0) {
        showNotice(std::nullopt);
        return;
    }
    context_.library().run(op::failureOfAttachments(status), this,
                           [this, status](const Result<std::optional<QString>>& failure) {
                               // A later status has its own turn.
                               if (status == context_.workspace().sync().status()) {
                                   showNotice(failure ? *failure : std::nullopt);
                               }
                           });
}

void AccountCommands::showNotice(const std::optional<QString>& attachmentFailure) {
    const auto notice = noticeFor(context_.workspace().sync().status(), attachmentFailure);
    if (const QString text = notice ? notice->text : QString(); std::exchange(shown_, text) != text) {
        banner_->setNotice(notice);
    }
}

std::optional<Notice> AccountCommands::noticeFor(const SyncStatus& status,
                                                 const std::optional<QString>& attachmentFailure) {
    const auto tryAgain = [this] {
        shown_.clear();
        context_.commands().run(u"syncNow"_s);
    };
    if (status.isPaused()) {
        return std::nullopt;
    }
    // Someone who signed out on purpose has no error, and needs no reminder.
    if (status.state == SyncState::SignedOut && !status.lastError.isEmpty()) {
        return Notice{Icon::Warning, status.lastError, tr("Sign In…"), [this] { showSignIn(); }};
    }
    if (!status.refusingProxy.isEmpty()) {
        return Notice{Icon::Warning, status.lastError, tr("Sign In…"),
                      [this, proxy = status.refusingProxy] { askForProxyLogin(proxy); }, true};
    }
    if (status.state == SyncState::KeychainUnavailable) {
        return Notice{Icon::Warning, status.lastError, tr("Try Again"), tryAgain, true};
    }
    if (status.state == SyncState::Locked) {
        return Notice{Icon::Warning, status.lastError, tr("Enter Passphrase…"),
                      [this] { encryption_->askForPassphrase(); }};
    }
    if (status.isFolderEmpty) {
        return Notice{Icon::Warning, status.lastError, tr("Send Everything Again…"),
                      [this, folder = status.account->place()] { askToResend(folder); }, true};
    }
    if (attachmentFailure) {
        return Notice{Icon::Warning, *attachmentFailure, tr("Try Again"), tryAgain, true};
    }
    if (status.stalled) {
        return Notice{Icon::Warning,
                      tr("Your changes are safe here, but have not synced. %1").arg(status.lastError),
                      tr("Try Again"), tryAgain, true};
    }
    if (!status.warning.isEmpty()) {
        return Notice{Icon::Warning, status.warning, tr("Dismiss"), [this] {
                          context_.library().run(op::dismissWarning(), this,
                                                 context_.unlessFailed([](Done /*dismissed*/) {}));
                      }};
    }
    return std::nullopt;
}

} // namespace satchel
