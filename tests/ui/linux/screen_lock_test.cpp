#include "tests/support/app_window.h"
#include "tests/support/private_bus.h"
#include "tests/support/ui_suite.h"

namespace satchel::test {
namespace {

class ScreenLockTest : public QObject {
    Q_OBJECT

    PrivateBus bus_;

private slots:
    void lockedNotesAreShut_data() {
        QTest::addColumn<QStringList>("signal");
        QTest::newRow("KDE") << QStringList{u"--session"_s, u"/ScreenSaver"_s,
                                            u"org.freedesktop.ScreenSaver.ActiveChanged"_s,
                                            u"boolean:true"_s};
        QTest::newRow("GNOME") << QStringList{u"--session"_s, u"/org/gnome/ScreenSaver"_s,
                                              u"org.gnome.ScreenSaver.ActiveChanged"_s, u"boolean:true"_s};
        QTest::newRow("logind") << QStringList{u"--system"_s, u"/org/freedesktop/login1/session/c1"_s,
                                               u"org.freedesktop.login1.Session.Lock"_s};
        QTest::newRow("sleep") << QStringList{u"--system"_s, u"/org/freedesktop/login1"_s,
                                              u"org.freedesktop.login1.Manager.PrepareForSleep"_s,
                                              u"boolean:true"_s};
    }

    void lockedNotesAreShut() {
        QFETCH(QStringList, signal);
        const CliProfile profile;
        profile.ok({u"lock"_s, profile.create(u"secret"_s), u"--password-stdin"_s}, "open sesame\n");
        AppWindow app(profile);
        app.click("openLockedNote");
        app.fill("passphrase", u"open sesame\n"_s);
        QCOMPARE(app.body(), u"secret"_s);
        QCOMPARE(run(u"dbus-send"_s, signal).code, 0);
        EVENTUALLY(app.shows("lockCover"));
        QVERIFY(!app.workspace().locks().isOpen());
    }
};

const bool hasScreenLockTest = registerSuite<ScreenLockTest>("screen_lock");

} // namespace
} // namespace satchel::test

#include "screen_lock_test.moc"
