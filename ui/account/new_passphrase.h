#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace satchel {

// A passphrase that is typed twice.
class NewPassphrase : public QWidget {
    Q_OBJECT
public:
    NewPassphrase();

    bool isAcceptable() const;
    QLineEdit* field() const { return first_; }

signals:
    void changed();

private:
    void advise();

    QLineEdit* first_;
    QLineEdit* second_;
    QLabel* advice_;
};

} // namespace satchel
