#pragma once

#include "app/account/account_service.h"
#include "sync/service/sync_status.h"
#include "ui/account/form_dialog.h"

namespace satchel {

class EncryptionStep;
class RemoteFields;

// Sets sync up with any kind of remote. Nothing is saved until the remote has been tried.
class SignInDialog : public FormDialog {
    Q_OBJECT
public:
    SignInDialog(AccountService& service, const SyncStatus& status, const QString& deviceName,
                 QWidget* parent);

signals:
    void signedIn(const satchel::SignedIn& outcome);

private:
    void arrange();
    void forgetConsents();
    bool isComplete() const override;
    void submit() override;
    void begin();
    void ask(const PassphraseQuestion& question);
    void showStep(const QWidget* step);
    void showSignInPage(const QUrl& page);
    void explain(const Error& error);

    AccountService& service_;
    QWidget* place_;
    RemoteFields* remote_;
    QLineEdit* device_;
    QCheckBox* fetchesWhenOpened_;
    EncryptionStep* encryption_;
    // The one that the sign-in is waiting for an answer to.
    std::optional<PassphraseQuestion> question_;
    // What the remote was when it was last answered for. A second attempt does not ask the same again.
    std::optional<bool> wasEncrypted_;
    // Of the certificate that the last failure was about.
    QString fingerprint_;
};

} // namespace satchel
