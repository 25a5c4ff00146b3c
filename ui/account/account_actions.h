#pragma once

#include "app/workspace/workspace.h"
#include "ui/widgets/banner.h"

#include <QAction>

namespace satchel {

// What the user can do about sync, and the banner that says when they should.
class AccountActions : public QObject {
    Q_OBJECT

public:
    AccountActions(Workspace& workspace, QWidget& window);

    QAction* syncNow() const { return syncNow_; }
    QAction* workOffline() const { return workOffline_; }
    QAction* signIn() const { return signIn_; }
    QAction* signOut() const { return signOut_; }
    Banner* banner() const { return banner_; }

signals:
    void noticed(const satchel::Notice& notice);

private:
    void showSignIn();
    void requestSignOut(UnsentChanges unsent);
    void follow(const SyncStatus& status);
    std::optional<Notice> noticeFor(const SyncStatus& status);

    Workspace& workspace_;
    QWidget& window_;
    QAction* syncNow_;
    QAction* workOffline_;
    QAction* signIn_;
    QAction* signOut_;
    Banner* banner_;
    // What the banner said last, so that one that was dismissed stays away until there is something new.
    QString shown_;
};

} // namespace satchel
