#include "ui/account/account_actions.h"

#include "app/workspace/login_item.h"
#include "ui/account/activity_dialog.h"
#include "ui/account/devices_dialog.h"
#include "ui/account/encryption_actions.h"
#include "ui/account/sign_in_dialog.h"
#include "ui/widgets/parts.h"

#include <QSystemTrayIcon>

namespace satchel {

AccountActions::AccountActions(Workspace& workspace, QWidget& window)
    : QObject(&window), workspace_(workspace), window_(window),
      syncNow_(
          makeAction(this, tr("Sync &Now"), u"syncNow"_s, {QKeySequence(Qt::Key_F5), QKeySequence::Save})),
      workOffline_(makeAction(this, tr("Work &Offline"), u"workOffline"_s)),
      activity_(makeAction(this, tr("&Activity…"), u"showActivity"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_A})),
      check_(makeAction(this, tr("Chec&k Connection…"), u"checkConnection"_s)),
      pauseWhenMetered_(makeAction(this, tr("Pause on a &Metered Connection"), u"pauseWhenMetered"_s)),
      trayIcon_(makeAction(this, tr("Keep Running in the &Tray"), u"trayIcon"_s)),
      startAtLogin_(makeAction(this, tr("Start at &Login"), u"startAtLogin"_s)),
      devices_(makeAction(this, tr("&Devices…"), u"showDevices"_s)),
      signIn_(makeAction(this, tr("Set Up S&ync…"), u"showSignIn"_s)),
      signOut_(makeAction(this, tr("Sign O&ut"), u"signOut"_s)),
      encryption_(new EncryptionActions(workspace, window)), banner_(new Banner(u"syncBanner"_s)) {
    connect(encryption_, &EncryptionActions::noticed, this, &AccountActions::noticed);
    connectOptions();
    connect(activity_, &QAction::triggered, this, [this] { showActivity(); });
    connect(check_, &QAction::triggered, this, [this] { showActivity().checkConnection(); });
    connect(syncNow_, &QAction::triggered, this, [this] {
        workspace_.notes().saveAll(this, [this](const Status& /*a failure has its own banner*/) {
            workspace_.sync().request(Trigger::SyncNow);
        });
    });
    connect(devices_, &QAction::triggered, this,
            [this] { (new DevicesDialog(workspace_.account(), &window_))->open(); });
    connect(signIn_, &QAction::triggered, this, &AccountActions::showSignIn);
    connect(signOut_, &QAction::triggered, this, [this] {
        workspace_.notes().saveAll(this, [this](const Status& /*a failure has its own banner*/) {
            requestSignOut(UnsentChanges::Refuse);
        });
    });
    connect(&workspace.sync(), &SyncService::statusChanged, this, &AccountActions::follow);
    follow(workspace.sync().status());
}

void AccountActions::connectOptions() {
    for (QAction* option : {workOffline_, pauseWhenMetered_, trayIcon_, startAtLogin_}) {
        option->setCheckable(true);
    }
    connect(workOffline_, &QAction::triggered, this,
            [this](bool on) { workspace_.setPause(&Pauses::byUser, on); });
    connect(pauseWhenMetered_, &QAction::triggered, this,
            [this](bool on) { workspace_.setPause(&Pauses::whenMetered, on); });

    trayIcon_->setChecked(workspace_.settings().showsTrayIcon);
    connect(trayIcon_, &QAction::triggered, this, [this](bool on) {
        workspace_.changeSettings([on](Settings& settings) { settings.showsTrayIcon = on; });
        if (on && !QSystemTrayIcon::isSystemTrayAvailable()) {
            emit noticed({.icon = Icon::Info,
                          .text = tr("This desktop has no tray, so closing the window still quits."),
                          .dismissible = true});
        }
    });

    startAtLogin_->setChecked(startsAtLogin(workspace_.profile()));
    connect(startAtLogin_, &QAction::triggered, this, [this](bool on) {
        workspace_.library().run(
            [profile = workspace_.profile(), on] { return setStartsAtLogin(profile, on); }, this,
            [this, on](const Status& set) {
                if (!set) {
                    startAtLogin_->setChecked(!on);
                    emit noticed(failureNotice(set.error()));
                }
            });
    });
}

ActivityDialog& AccountActions::showActivity() {
    auto* dialog = window_.findChild<ActivityDialog*>();
    if (dialog == nullptr || dialog->isHidden()) {
        dialog = new ActivityDialog(workspace_, &window_);
        connect(dialog, &ActivityDialog::noteRequested, this, &AccountActions::noteRequested);
        connect(dialog, &ActivityDialog::signInRequested, this, &AccountActions::showSignIn);
    }
    dialog->show();
    dialog->activateWindow();
    return *dialog;
}

void AccountActions::showSignIn() {
    workspace_.library().read(
        [](StoreTransaction& store) { return thisDevice(store.sql).name; }, this,
        [this](const Result<QString>& deviceName) {
            if (!deviceName) {
                emit noticed(failureNotice(deviceName.error()));
                return;
            }
            auto* dialog =
                new SignInDialog(workspace_.account(), workspace_.sync().status(), *deviceName, &window_);
            connect(dialog, &SignInDialog::signedIn, this, &AccountActions::followSignIn);
            dialog->open();
        });
}

void AccountActions::followSignIn(const SignedIn& outcome) {
    if (outcome.recoveryKey) {
        encryption_->showRecoveryKey(*outcome.recoveryKey);
    } else if (outcome.needsPassphrase) {
        encryption_->askForPassphrase();
    }
}

void AccountActions::clearWarning() {
    const auto clear = [](StoreTransaction& store) {
        changeLink(store.sql, [](Link& link) { link.warning.clear(); });
    };
    workspace_.library().write(clear, this, [this](const Status& cleared) {
        if (!cleared) {
            emit noticed(failureNotice(cleared.error()));
        }
    });
}

void AccountActions::requestSignOut(UnsentChanges unsent) {
    workspace_.account().signOut(unsent, [self =
                                              QPointer(this)](const Result<std::optional<QString>>& warning) {
        if (!self) {
            return;
        }
        if (warning) {
            emit self->noticed({.icon = *warning ? Icon::Warning : Icon::Info,
                                .text = warning->value_or(tr("Signed out. Your notes stay on this device.")),
                                .dismissible = true});
        } else if (warning.error().cause == Cause::UnsentChanges) {
            self->askAboutUnsent(warning.error().message);
        } else {
            emit self->noticed(failureNotice(warning.error()));
        }
    });
}

void AccountActions::askAboutUnsent(const QString& headline) {
    QMessageBox* box = makeMessageBox(&window_, headline,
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
        workspace_.setPause(&Pauses::byUser, false);
        // Behind that write, so that the round is not paused. What cannot be sent is asked about again.
        workspace_.library().run([] { return Done{}; }, this,
                                 [this](Done /*unpaused*/) {
                                     workspace_.sync().request(Trigger::SyncNow);
                                     workspace_.sync().finishSending(
                                         this, [this] { requestSignOut(UnsentChanges::Refuse); });
                                 });
    });
    box->open();
}

void AccountActions::follow(const SyncStatus& status) {
    syncNow_->setEnabled(status.isSignedIn() && !status.isPaused());
    check_->setEnabled(status.account.has_value());

    signOut_->setVisible(status.isSignedIn());
    devices_->setVisible(status.isSignedIn() && status.account->kind() == RemoteKind::Server);
    workOffline_->setChecked(status.pauses.byUser);
    pauseWhenMetered_->setChecked(status.pauses.whenMetered);
    const auto notice = noticeFor(status);
    if (const QString text = notice ? notice->text : QString(); std::exchange(shown_, text) != text) {
        banner_->setNotice(notice);
    }
}

std::optional<Notice> AccountActions::noticeFor(const SyncStatus& status) {
    const auto tryAgain = [this] {
        shown_.clear();
        syncNow_->trigger();
    };
    if (status.isPaused()) {
        return std::nullopt;
    }
    // Someone who signed out on purpose has no error, and needs no reminder.
    if (status.state == SyncState::SignedOut && !status.lastError.isEmpty()) {
        return Notice{Icon::Warning, status.lastError, tr("Sign In…"), [this] { showSignIn(); }};
    }
    if (status.state == SyncState::KeychainUnavailable) {
        return Notice{Icon::Warning, status.lastError, tr("Try Again"), tryAgain, true};
    }
    if (status.state == SyncState::Locked) {
        return Notice{Icon::Warning, status.lastError, tr("Enter Passphrase…"),
                      [this] { encryption_->askForPassphrase(); }};
    }
    if (status.stalled) {
        return Notice{Icon::Warning,
                      tr("Your changes are safe here, but have not synced. %1").arg(status.lastError),
                      tr("Try Again"), tryAgain, true};
    }
    if (!status.warning.isEmpty()) {
        return Notice{Icon::Warning, status.warning, tr("Dismiss"), [this] { clearWarning(); }};
    }
    return std::nullopt;
}

} // namespace satchel
