#pragma once

#include <QOperatingSystemVersion>
#include <QString>

// The system that Satchel runs on, and where its package put what is beside the program.
namespace satchel {

inline constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
inline constexpr bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

// Names the desktop entry and the icon.
inline constexpr QLatin1StringView applicationId("app.satchel.Satchel");

// These folders need not exist.
QString installedDictionaryFolder();
QString installedLicences();

} // namespace satchel
