#pragma once

#include "tests/support/processes.h"

namespace satchel::test {

// Points this process and its children away from the real keychain and network manager, and the
// user's language.
void leaveTheDesktopAlone();

// A D-Bus of the test's own, which serves as both the session and the system bus. Create it before anything
// in the process has connected to one.
class PrivateBus {
public:
    PrivateBus();

    void waitForService(const QString& name) const;
    // Calls a method through dbus-send, and returns the reply as that prints it.
    QByteArray call(const QString& service, const QString& path, const QString& method,
                    const QStringList& arguments) const;
    QString home() const { return home_.path(); }

private:
    QTemporaryDir home_;
    std::optional<Daemon> daemon_;
};

} // namespace satchel::test
