#pragma once

#include "sync/merge/passages.h"

#include <QWidget>

class QLineEdit;

namespace satchel {

// A one-line field of a merge's result. Where the sides collide in it, it is open until the user chooses.
class FieldChoice : public QWidget {
    Q_OBJECT

public:
    enum class Typing { Allowed, Refused };

    FieldChoice(const QString& objectName, const QString& label, const QString& value, Typing typing);

    void offer(const Sides<QString>& values);
    bool isOpen() const { return isOpen_; }
    bool wasTypedIn() const { return wasTypedIn_; }
    Side side() const { return side_; }
    QString value() const { return value_; }

signals:
    void resolved();

private:
    void resolve(const QString& value);

    QLineEdit* field_;
    // The field cannot hold every text exactly.
    QString value_;
    Side side_ = Side::Mine;
    bool isOpen_ = false;
    bool wasTypedIn_ = false;
};

} // namespace satchel
