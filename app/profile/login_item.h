#pragma once

#include "app/profile/profile.h"

#include <QStringList>

namespace satchel {

// Starts `satchel --background` on a profile when the user logs in: an autostart entry on Linux, a launch
// agent on macOS, a Run value on Windows.
bool startsAtLogin(const Profile& profile);
Status setStartsAtLogin(const Profile& profile, bool starts);

// How each system wants a command written.
QByteArray desktopEntry(const QStringList& command);
QByteArray launchAgent(const QString& label, const QStringList& command);
QString windowsCommandLine(const QStringList& command);

} // namespace satchel
