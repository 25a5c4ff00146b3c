#pragma once

#include "app/account/account_service.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;

namespace satchel {

class Banner;

// Shows a code that signs one more device in, to be scanned or pasted, for as long as it works.
class AddDeviceDialog : public QDialog {
    Q_OBJECT

public:
    AddDeviceDialog(AccountService& account, QWidget* parent);

private:
    void invite();
    void showCode(const QString& code);

    AccountService& account_;
    QLabel* picture_;
    QLineEdit* code_;
    QPushButton* copy_;
    Banner* notice_;
    QTimer expiry_;
};

} // namespace satchel
