#include "ui/theme/system_appearance.h"

#include "sync/support/result.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#else
#include <QGuiApplication>
#include <QSettings>
#endif

namespace satchel {

void SystemAppearance::set(bool isDark) {
    if (std::exchange(isDark_, isDark) != isDark) {
        emit changed();
    }
}

#ifdef QT_DBUS_LIB

namespace {

constexpr QLatin1StringView portal = "org.freedesktop.portal.Desktop"_L1;
constexpr QLatin1StringView portalPath = "/org/freedesktop/portal/desktop"_L1;
constexpr QLatin1StringView settings = "org.freedesktop.portal.Settings"_L1;

} // namespace

SystemAppearance::SystemAppearance(bool isDark, QObject* parent) : QObject(parent), isDark_(isDark) {
    // From any sender: naming one would make Qt wait for the bus to say who that is.
    QDBusConnection::sessionBus().connect({}, portalPath, settings, u"SettingChanged"_s, this, SLOT(ask()));
    ask();
}

void SystemAppearance::ask() {
    auto read = QDBusMessage::createMethodCall(portal, portalPath, settings, u"Read"_s);
    read << u"org.freedesktop.appearance"_s << u"color-scheme"_s;
    auto* call = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        call->deleteLater();
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid()) {
            // The value comes wrapped twice. 1 is dark, 2 is light, and 0, "no preference", is how GNOME says
            // light.
            set(reply.value().variant().value<QDBusVariant>().variant().toUInt() == 1);
        }
    });
}

#else

SystemAppearance::SystemAppearance(bool isDark, QObject* parent) : QObject(parent), isDark_(isDark) {
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &SystemAppearance::ask);
    ask();
}

void SystemAppearance::ask() {
#ifdef Q_OS_WIN
    const QSettings registry(
        uR"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)"_s,
        QSettings::NativeFormat);
    set(registry.value("AppsUseLightTheme", 1).toInt() == 0);
#else
    set(QSettings().value("AppleInterfaceStyle").toString() == "Dark"_L1);
#endif
}

#endif

} // namespace satchel
