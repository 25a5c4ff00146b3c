#include "ui/locks/screen_lock.h"

#include "sync/support/environment.h"

#if defined(QT_DBUS_LIB)
#include <QDBusConnection>
#else
#include <QTimer>
#endif

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(Q_OS_MACOS)
#include <CoreGraphics/CGSession.h>
#endif

namespace satchel {

void ScreenLock::follow(bool isLocked) {
    if (isLocked) {
        emit locked();
    }
}

#ifdef QT_DBUS_LIB

ScreenLock::ScreenLock(QObject* parent) : QObject(parent) {
    // From any sender: naming one would make Qt wait for the bus to say who that is.
    for (const auto desktop : {"freedesktop"_L1, "gnome"_L1, "cinnamon"_L1, "mate"_L1, "xfce"_L1}) {
        QDBusConnection::sessionBus().connect({}, {}, u"org.%1.ScreenSaver"_s.arg(desktop),
                                              u"ActiveChanged"_s, this, SLOT(follow(bool)));
    }
    // Any session's lock counts, since to shut them once too often does no harm.
    QDBusConnection::systemBus().connect({}, {}, u"org.freedesktop.login1.Session"_s, u"Lock"_s, this,
                                         SIGNAL(locked()));
    QDBusConnection::systemBus().connect({}, {}, u"org.freedesktop.login1.Manager"_s, u"PrepareForSleep"_s,
                                         this, SLOT(follow(bool)));
}

#else

namespace {

bool isScreenLocked() {
#ifdef Q_OS_WIN
    // A program cannot open the desktop that the sign-in screen is on.
    HDESK desktop = OpenInputDesktop(0, FALSE, DESKTOP_SWITCHDESKTOP);
    return desktop == nullptr || CloseDesktop(desktop) == FALSE;
#else
    CFDictionaryRef session = CGSessionCopyCurrentDictionary();
    const bool isLocked =
        session == nullptr || CFDictionaryContainsKey(session, CFSTR("CGSSessionScreenIsLocked"));
    if (session != nullptr) {
        CFRelease(session);
    }
    return isLocked;
#endif
}

} // namespace

ScreenLock::ScreenLock(QObject* parent) : QObject(parent) {
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] { follow(isScreenLocked()); });
    timer->start(2s);
}

#endif

} // namespace satchel
