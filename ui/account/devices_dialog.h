#pragma once

#include "app/account/account_service.h"

#include <QDialog>

class QLabel;

namespace satchel {

class Banner;
class TwoLineList;

// The devices that are signed in to the account, and the space that it uses.
class DevicesDialog : public QDialog {
    Q_OBJECT
public:
    DevicesDialog(AccountService& account, QWidget* parent);

signals:
    void deviceSignedOut(const QString& name);

private:
    void load();
    void showDevices(DeviceList devices);
    void showFailure(const Error& error);
    // None for this device, which signs out through the menu, where unsent changes are asked about.
    const SessionInfo* selectedOther() const;
    void askToSignOut();

    AccountService& account_;
    DeviceList devices_;
    Banner* failure_;
    TwoLineList* list_;
    QLabel* usage_;
    QPushButton* signOut_;
};

} // namespace satchel
