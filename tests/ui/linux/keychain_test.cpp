#include "tests/support/app_window.h"
#include "tests/support/private_bus.h"

namespace satchel::test {
namespace {

// Against a real gnome-keyring, on a private bus.
class KeychainTest : public QObject {
    Q_OBJECT

    static QByteArray storedSecrets() {
        return run(u"secret-tool"_s, {u"search"_s, u"--all"_s, u"server"_s, u"Satchel"_s}).out;
    }

    // As the password prompt would. dbus-send cannot pass the structure that this takes.
    static void unlock() {
        const Output output = run(u"/usr/bin/python3"_s, {u"-"_s}, R"(
import dbus
keyring = dbus.SessionBus().get_object("org.freedesktop.secrets", "/org/freedesktop/secrets")
_, session = keyring.OpenSession("plain", "", dbus_interface="org.freedesktop.Secret.Service")
keyring.UnlockWithMasterPassword("/org/freedesktop/secrets/collection/login", (session, b"", b"test", "text/plain"),
                                 dbus_interface="org.gnome.keyring.InternalUnsupportedGuiltRiddenInterface")
)");
        ensure(output.code == 0, output.errors);
    }

    PrivateBus bus_;
    Daemon keyring_{
        u"gnome-keyring-daemon"_s, {u"--foreground"_s, u"--unlock"_s, u"--components=secrets"_s}, "test"};
    ServerProcess server_;

private slots:
    void initTestCase() { bus_.waitForService(u"org.freedesktop.secrets"_s); }

    void theTokenLivesInTheKeyringAlone() {
        const CliProfile profile;
        std::optional<AppWindow> app(profile);
        app->click("syncStatus");
        app->signIn(server_.address());
        app->declineEncryption();
        app->waitUntilSynced();
        const QByteArray listing = storedSecrets();
        QCOMPARE(listing.count("secret = "), 1);
        const QByteArray token = listing.mid(listing.indexOf("secret = ") + 9, 64);
        QVERIFY(!listing.contains(password.data()));
        QVERIFY(!folderHolds(profile.path(), token));

        app.emplace(profile);
        app->waitUntilSynced();
        profile.ok({u"sync"_s});
        app->choose("signOut");
        EVENTUALLY(app->banner("notice").startsWith("Signed out. "_L1));
        QCOMPARE(storedSecrets(), QByteArray());
    }

    void d16_aLockedKeyringIsNamedAndNotTakenForSignedOut() {
        const CliProfile profile;
        QCOMPARE(profile.login(server_.address(), {}).code, 0);
        profile.create(u"Opens at once"_s);
        bus_.call(u"org.freedesktop.secrets"_s, u"/org/freedesktop/secrets"_s,
                  u"org.freedesktop.Secret.Service.Lock"_s,
                  {u"array:objpath:/org/freedesktop/secrets/collection/login"_s});
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.body(), u"Opens at once"_s);
        EVENTUALLY_EQUAL(app.status(), u"Keychain unavailable · 1 change waiting"_s);
        QVERIFY(app.banner("syncBanner").contains("locked"_L1));
        QCOMPARE(profile.sync().code, 4);
        QCOMPARE(profile.status("state"_L1), u"keychain-unavailable"_s);

        unlock();
        app.click("syncBannerAction");
        app.waitUntilSynced();
    }
};

const bool hasKeychainTest = registerSuite<KeychainTest>("keychain");

} // namespace
} // namespace satchel::test

#include "keychain_test.moc"
