#pragma once

#include "app/account/account_service.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace satchel {

class Banner;

class SignInDialog : public QDialog {
    Q_OBJECT

public:
    // `former` is the account that the profile had last.
    SignInDialog(AccountService& service, const std::optional<Account>& former, const QString& deviceName,
                 QWidget* parent);

private:
    void arrange();
    void submit();
    void showFailure(const Error& error);
    void setBusy(bool busy);
    void updateSubmit();

    AccountService& service_;
    QLineEdit* address_;
    QLineEdit* user_;
    QLineEdit* password_;
    QLineEdit* device_;
    Banner* failure_;
    // Each appears when the cause that it answers has come up, and is never ticked for the user.
    std::map<Cause, QCheckBox*> consents_;
    // Of the certificate that the last failure was about.
    QString fingerprint_;
    QPushButton* submit_;
    bool busy_ = false;
};

} // namespace satchel
