#pragma once

#include "sync/support/background.h"

#include <QDialog>

class QCheckBox;

namespace satchel {

class Banner;

// Shows the recovery key, to be copied, saved or printed.
class RecoveryKeyDialog : public QDialog {
    Q_OBJECT
public:
    // The dialog of a new key does not close until the key is saved or printed, or the user says that it is
    // kept.
    enum class Age { New, Known };

    struct Words {
        QString advice;
        // It says on paper what the key is for.
        QString heading;
        // Also the name of the file.
        QString title;
    };

    RecoveryKeyDialog(const QString& key, const Words& words, Age age, QWidget* parent);

    void reject() override;

private:
    QString sheet() const;
    void save();
    void print();

    // In lines of six groups.
    QString key_;
    QString heading_;
    QCheckBox* isKept_;
    Banner* outcome_;
    Background disk_;
};

} // namespace satchel
