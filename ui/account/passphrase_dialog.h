#pragma once

#include "app/account/encryption_service.h"
#include "ui/account/form_dialog.h"

namespace satchel {

class NewPassphrase;

class PassphraseDialog : public FormDialog {
    Q_OBJECT
public:
    enum class Purpose { TurnOn, Unlock, Change, Replace };

    PassphraseDialog(EncryptionService& service, Purpose purpose, QWidget* parent);

signals:
    void keyMade(const QString& recoveryKey);

private:
    struct Words {
        QString heading;
        QString explanation;
        QString button;
    };

    static Words wordsFor(Purpose purpose);
    bool isComplete() const override;
    void submit() override;
    void finish(const Status& outcome);

    EncryptionService& service_;
    Purpose purpose_;
    // Null where an existing one is asked for.
    NewPassphrase* chosen_ = nullptr;
    QLineEdit* field_ = nullptr;
};

} // namespace satchel
