#pragma once

#include "sync/support/background.h"

#include <QDialog>

namespace satchel {

class Banner;

// Shows the recovery key, to be copied, saved or printed.
class RecoveryKeyDialog : public QDialog {
    Q_OBJECT
public:
    // `place` says on paper which library it is for.
    RecoveryKeyDialog(const QString& key, QString place, QWidget* parent);

private:
    QString sheet() const;
    void save();
    void print();

    // In lines of six groups.
    QString key_;
    QString place_;
    Banner* outcome_;
    Background disk_;
};

} // namespace satchel
