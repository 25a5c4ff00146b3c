#pragma once

#include "ui/context/window_context.h"

#include <QAction>

namespace satchel {

class ActivityDialog;
class EncryptionCommands;

// What the user can do about sync, and the banner that says when they should.
class AccountCommands : public QObject {
    Q_OBJECT

public:
    explicit AccountCommands(WindowContext& context);

    // It is not modal, and would outlast the window.
    void closeActivity();

signals:
    void noteRequested(const satchel::DocumentId& id);

private:
    void syncNow();
    ActivityDialog& showActivity();
    void showDevices();
    void showSignIn();
    void askForProxyLogin(const QString& proxy);
    void followSignIn(const SignedIn& outcome);
    void requestSignOut(UnsentChanges unsent);
    void askAboutUnsent(const QString& headline);
    void askToResend(const QString& folder);
    void follow(const SyncStatus& status);
    void showNotice(const std::optional<QString>& attachmentFailure);
    std::optional<Notice> noticeFor(const SyncStatus& status,
                                    const std::optional<QString>& attachmentFailure);

    WindowContext& context_;
    QPointer<ActivityDialog> activity_;
    QAction* workOffline_;
    QAction* pauseWhenMetered_;
    QAction* fetchWhenOpened_;
    QAction* addDevice_;
    QAction* devices_;
    QAction* signOut_;
    EncryptionCommands* encryption_;
    Banner* banner_;
    // What the banner said last, so that one that was dismissed stays away until there is something new.
    QString shown_;
};

} // namespace satchel
