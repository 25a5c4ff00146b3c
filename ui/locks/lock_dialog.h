#pragma once

#include "app/locks/lock_service.h"
#include "ui/account/form_dialog.h"

namespace satchel {

class NewPassphrase;

// Asks for the passphrase of the locked notes, or has one chosen.
class LockDialog : public FormDialog {
    Q_OBJECT

public:
    enum class Purpose { Open, Choose, Change };

    LockDialog(LockService& service, Purpose purpose, QWidget* parent);

signals:
    void opened(const satchel::LockService::Opened& outcome);

private:
    static QString headingFor(Purpose purpose);
    bool isComplete() const override;
    void submit() override;

    LockService& service_;
    Purpose purpose_;
    // Null where the existing one is asked for.
    NewPassphrase* chosen_ = nullptr;
    QLineEdit* field_ = nullptr;
};

} // namespace satchel
