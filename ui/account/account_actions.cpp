#include "ui/account/account_actions.h"

#include "ui/account/sign_in_dialog.h"
#include "ui/widgets/parts.h"

namespace satchel {

AccountActions::AccountActions(Workspace& workspace, QWidget& window)
    : QObject(&window), workspace_(workspace), window_(window),
      syncNow_(
          makeAction(this, tr("Sync &Now"), u"syncNow"_s, {QKeySequence(Qt::Key_F5), QKeySequence::Save})),
      workOffline_(makeAction(this, tr("Work &Offline"), u"workOffline"_s)),
      signIn_(makeAction(this, tr("Sign &In…"), u"showSignIn"_s)),
      signOut_(makeAction(this, tr("Sign O&ut"), u"signOut"_s)), banner_(new Banner(u"syncBanner"_s)) {
    workOffline_->setCheckable(true);
    workOffline_->setChecked(workspace.settings().workOffline);
    connect(syncNow_, &QAction::triggered, this, [this] {
        workspace_.notes().saveAll(this, [this](const Status& /*a failure has its own banner*/) {
            workspace_.sync().request(Trigger::SyncNow);
        });
    });
    connect(workOffline_, &QAction::toggled, &workspace, &Workspace::setWorkingOffline);
    connect(signIn_, &QAction::triggered, this, &AccountActions::showSignIn);
    connect(signOut_, &QAction::triggered, this, [this] {
        workspace_.notes().saveAll(this, [this](const Status& /*a failure has its own banner*/) {
            requestSignOut(UnsentChanges::Refuse);
        });
    });
    connect(&workspace.sync(), &SyncService::statusChanged, this, &AccountActions::follow);
    follow(workspace.sync().status());
}

void AccountActions::showSignIn() {
    workspace_.library().read([](StoreTransaction& store) { return thisDevice(store.sql).name; }, this,
                              [this](const Result<QString>& deviceName) {
                                  if (!deviceName) {
                                      emit noticed(failureNotice(deviceName.error()));
                                      return;
                                  }
                                  (new SignInDialog(workspace_.account(), workspace_.sync().status().account,
                                                    *deviceName, &window_))
                                      ->open();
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
            confirm(
                &self->window_, warning.error().message,
                tr("If you sign out, they stay here, and are sent when you sign in to this account again."),
                tr("Sign Out"), [self] { self->requestSignOut(UnsentChanges::Keep); });
        } else {
            emit self->noticed(failureNotice(warning.error()));
        }
    });
}

void AccountActions::follow(const SyncStatus& status) {
    const bool isSignedIn = status.state != SyncState::LocalOnly && status.state != SyncState::SignedOut;
    syncNow_->setEnabled(isSignedIn && !status.paused);
    signIn_->setVisible(!isSignedIn || status.state == SyncState::KeychainUnavailable);
    signOut_->setVisible(isSignedIn);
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
    if (status.paused) {
        return std::nullopt;
    }
    // Someone who signed out on purpose has no error, and needs no reminder.
    if (status.state == SyncState::SignedOut && !status.lastError.isEmpty()) {
        return Notice{Icon::Warning, status.lastError, tr("Sign In…"), [this] { showSignIn(); }};
    }
    if (status.state == SyncState::KeychainUnavailable) {
        return Notice{Icon::Warning, status.lastError, tr("Try Again"), tryAgain, true};
    }
    if (status.stalled) {
        return Notice{Icon::Warning,
                      tr("Your changes are safe here, but have not synced. %1").arg(status.lastError),
                      tr("Try Again"), tryAgain, true};
    }
    return std::nullopt;
}

} // namespace satchel
