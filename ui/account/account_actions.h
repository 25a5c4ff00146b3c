#pragma once

#include "app/workspace/workspace.h"
#include "ui/widgets/banner.h"

#include <QAction>

namespace satchel {

class ActivityDialog;
class EncryptionActions;

// What the user can do about sync, and the banner that says when they should.
class AccountActions : public QObject {
    Q_OBJECT

public:
    AccountActions(Workspace& workspace, QWidget& window);

    QAction* syncNow() const { return syncNow_; }
    QAction* workOffline() const { return workOffline_; }
    QAction* activity() const { return activity_; }
    QAction* checkConnection() const { return check_; }
    QList<QAction*> options() const { return {pauseWhenMetered_, trayIcon_, startAtLogin_}; }
    EncryptionActions& encryption() const { return *encryption_; }
    QAction* devices() const { return devices_; }
    QAction* signIn() const { return signIn_; }
    QAction* signOut() const { return signOut_; }
    Banner* banner() const { return banner_; }

signals:
    void noticed(const satchel::Notice& notice);
    void noteRequested(const satchel::DocumentId& id);

private:
    void connectOptions();
    ActivityDialog& showActivity();
    void showSignIn();
    void followSignIn(const SignedIn& outcome);
    void clearWarning();
    void requestSignOut(UnsentChanges unsent);
    void askAboutUnsent(const QString& headline);
    void follow(const SyncStatus& status);
    std::optional<Notice> noticeFor(const SyncStatus& status);

    Workspace& workspace_;
    QWidget& window_;
    QAction* syncNow_;
    QAction* workOffline_;
    QAction* activity_;
    QAction* check_;
    QAction* pauseWhenMetered_;
    QAction* trayIcon_;
    QAction* startAtLogin_;
    QAction* devices_;
    QAction* signIn_;
    QAction* signOut_;
    EncryptionActions* encryption_;
    Banner* banner_;
    // What the banner said last, so that one that was dismissed stays away until there is something new.
    QString shown_;
};

} // namespace satchel
