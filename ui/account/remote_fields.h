#pragma once

#include "app/account/sign_in.h"
#include "app/account/synced_folders.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace satchel {

class LabelledField;

// The part of the set-up form that says where to sync, and as whom. Its fields follow the type of remote.
class RemoteFields : public QWidget {
    Q_OBJECT
public:
    explicit RemoteFields(const std::optional<Account>& account);

    bool isComplete() const;
    // With the type, the account and the password.
    SignInRequest request() const;
    QLineEdit* addressField() const { return address_; }
    QLineEdit* passwordField() const { return password_; }

signals:
    void typeChosen();
    // The place or the user.
    void accountEdited();
    // Anything else that may change the form's size, or complete it.
    void changed();

private:
    const RemoteType& type() const;
    bool hasCode() const;
    void arrange();
    void followType();
    void offer(const std::vector<SyncedFolder>& folders);
    void chooseFolder();

    QButtonGroup* types_;
    QLabel* hint_;
    QLineEdit* address_;
    QPushButton* browse_;
    LabelledField* addressRow_;
    QWidget* found_;
    QLineEdit* endpoint_;
    QLineEdit* region_;
    QWidget* serverRow_;
    QLineEdit* user_;
    QLineEdit* password_;
    LabelledField* userColumn_;
    LabelledField* passwordColumn_;
    QWidget* credentials_;
    Background disk_;
};

} // namespace satchel
