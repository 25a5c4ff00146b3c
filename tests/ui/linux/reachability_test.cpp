#include "tests/support/app_window.h"
#include "tests/support/canned_server.h"
#include "tests/support/private_bus.h"

#include <QNetworkInformation>

namespace satchel::test {
namespace {

using Reachability = QNetworkInformation::Reachability;

// Through Qt's real NetworkManager backend, which listens to python3-dbusmock on a private bus.
class ReachabilityTest : public QObject {
    Q_OBJECT

    void report(Reachability reachability) {
        const QString state = reachability == Reachability::Online ? u"uint32:70"_s : u"uint32:20"_s;
        bus_.call(u"org.freedesktop.NetworkManager"_s, u"/org/freedesktop"_s,
                  u"org.freedesktop.DBus.Mock.SetGlobalConnectionState"_s, {state});
        waitUntil([=] { return QNetworkInformation::instance()->reachability() == reachability; });
    }

    PrivateBus bus_;
    Daemon networkManager_{u"/usr/bin/python3"_s,
                           {u"-m"_s, u"dbusmock"_s, u"--system"_s, u"--template"_s, u"networkmanager"_s}};

private slots:
    void initTestCase() { bus_.waitForService(u"org.freedesktop.NetworkManager"_s); }

    void comingOnlineCutsTheBackOffShort() {
        TwoWindows both;
        QCOMPARE(QNetworkInformation::instance()->backendName(), u"networkmanager"_s);
        both.phone.reset();
        report(Reachability::Disconnected);
        both.server.kill();
        {
            // With an hour to wait, no timer can be what sends the edit.
            const CannedServer busy("HTTP/1.1 503 Busy\r\nRetry-After: 3600\r\nContent-Length: 0\r\n\r\n",
                                    both.server.port());
            both.laptop->retype(u"noon"_s, u"ten"_s);
            EVENTUALLY_EQUAL(both.laptop->status(), u"Cannot sync · 1 change waiting"_s);
            EVENTUALLY(both.laptop->workspace().sync().status().nextRetry >
                       Environment::system().clock->now() + 30min);
        }
        both.server.start();
        QCOMPARE(both.laptop->status(), u"Cannot sync · 1 change waiting"_s);
        report(Reachability::Online);
        both.laptop->waitUntilSynced();
        both.phoneProfile.ok({u"sync"_s});
        QCOMPARE(both.phoneProfile.show(both.id), u"Meet at ten on Friday."_s);
    }

    void aMeteredConnectionPausesOnlyIfTheUserWantsThat() {
        const auto setMetered = [this](const QString& method, const QString& value) {
            bus_.call(u"org.freedesktop.NetworkManager"_s, u"/org/freedesktop/NetworkManager"_s, method,
                      {u"string:org.freedesktop.NetworkManager"_s, u"string:Metered"_s,
                       u"variant:uint32:"_s + value});
        };
        TwoWindows both;
        setMetered(u"org.freedesktop.DBus.Mock.AddProperty"_s, u"2"_s);
        setMetered(u"org.freedesktop.DBus.Properties.Set"_s, u"1"_s);
        both.laptop->choose("pauseWhenMetered");
        EVENTUALLY_EQUAL(both.laptop->status(), u"Paused while metered"_s);
        both.laptop->retype(u"noon"_s, u"ten"_s);
        EVENTUALLY_EQUAL(both.laptop->status(), u"Paused while metered · 1 change waiting"_s);
        both.phone->waitUntilSynced();
        setMetered(u"org.freedesktop.DBus.Properties.Set"_s, u"2"_s);
        EVENTUALLY_EQUAL(both.phone->body(), u"Meet at ten on Friday."_s);
    }

    void disconnectedIsOnlyAHint() {
        TwoWindows both;
        report(Reachability::Disconnected);
        both.laptop->retype(u"noon"_s, u"ten"_s);
        EVENTUALLY_EQUAL(both.phone->body(), u"Meet at ten on Friday."_s);
    }
};

const bool hasReachabilityTest = registerSuite<ReachabilityTest>("reachability");

} // namespace
} // namespace satchel::test

#include "reachability_test.moc"
