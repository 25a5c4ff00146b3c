#pragma once

#include "app/workspace/profile.h"

#include <QFileSystemWatcher>

namespace satchel {

enum class ProfileSignal { StoreChanged, RaiseWindow };

// Tells any process that has the profile open, by touching a file in it. A signal is a hint: if it is lost,
// the change shows when the window is next activated.
void sendSignal(const Profile& profile, ProfileSignal signal);

class ProfileSignals : public QObject {
    Q_OBJECT

public:
    explicit ProfileSignals(const Profile& profile);

signals:
    void storeChanged();
    void raiseRequested();

private:
    QFileSystemWatcher watcher_;
};

} // namespace satchel
