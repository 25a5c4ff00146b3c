#pragma once

#include "app/account/account_service.h"
#include "sync/service/sync_status.h"
#include "ui/account/form_dialog.h"

class QButtonGroup;

namespace satchel {

class NewPassphrase;

// Sets sync up with any kind of remote. Nothing is saved until the remote has been tried.
class SignInDialog : public FormDialog {
    Q_OBJECT
public:
    SignInDialog(AccountService& service, const SyncStatus& status, const QString& deviceName,
                 QWidget* parent);

signals:
    void signedIn(const satchel::SignedIn& outcome);

private:
    const RemoteType& type() const;
    void arrange(bool offersEncryption);
    void followType();
    void forgetConsents();
    void chooseFolder();
    bool isComplete() const override;
    void submit() override;
    void explain(const Error& error);

    AccountService& service_;
    QButtonGroup* types_;
    QLabel* hint_;
    QLineEdit* address_;
    QPushButton* browse_;
    LabelledField* addressRow_;
    QLineEdit* user_;
    QLineEdit* password_;
    QWidget* credentials_;
    QLineEdit* device_;
    QCheckBox* encrypts_;
    NewPassphrase* passphrase_;
    // Of the certificate that the last failure was about.
    QString fingerprint_;
};

} // namespace satchel
