#pragma once

#include <QObject>

namespace satchel {

// Tells when the screen is locked, or the computer is about to sleep.
class ScreenLock : public QObject {
    Q_OBJECT

public:
    explicit ScreenLock(QObject* parent);

signals:
    void locked();

private slots:
    void follow(bool isLocked);
};

} // namespace satchel
