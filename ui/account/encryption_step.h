#pragma once

#include <QWidget>

#include <optional>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace satchel {

class LabelledField;
class NewPassphrase;

// The part of the set-up form that follows once the remote has been looked at: it asks for the library's
// passphrase, or has one chosen.
class EncryptionStep : public QWidget {
    Q_OBJECT

public:
    EncryptionStep();

    void ask(bool isEncrypted);
    bool isComplete() const;
    // None if the user has declined to encrypt.
    std::optional<QString> passphrase() const;
    QLineEdit* field() const;

signals:
    void changed();

private:
    void present();

    bool isEncrypted_ = false;
    QLabel* explanation_;
    QCheckBox* encrypts_;
    NewPassphrase* chosen_;
    QLineEdit* known_;
    LabelledField* knownRow_;
};

} // namespace satchel
