#pragma once

#include "app/workspace/workspace.h"
#include "ui/locks/screen_lock.h"

namespace satchel {

// Shuts the locked notes when the screen is locked, or Satchel has not been used for some minutes. While
// they are shut, it watches nothing.
class AutoLock : public QObject {
    Q_OBJECT

public:
    AutoLock(Workspace& workspace, QObject* parent, const Clock& clock = *Environment::system().clock);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    // Returns whether it has.
    bool shutIfIdle();

    Workspace& workspace_;
    // A timer alone would not count the time that the computer sleeps.
    const Clock& clock_;
    Time lastUse_;
    QTimer timer_;
    std::optional<ScreenLock> screen_;
};

} // namespace satchel
