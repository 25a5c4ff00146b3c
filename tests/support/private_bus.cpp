#include "tests/support/private_bus.h"

namespace satchel::test {
namespace {

void useBus(const QByteArray& address) {
    qputenv("DBUS_SESSION_BUS_ADDRESS", address);
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", address);
}

} // namespace

void leaveTheDesktopAlone() {
    useBus("unix:path=/nonexistent/satchel-test-bus");
    for (const char* name : {"LC_ALL", "LANG"}) {
        qputenv(name, "C.UTF-8");
    }
    for (const char* name : {"XDG_CURRENT_DESKTOP", "DESKTOP_SESSION", "KDE_SESSION_VERSION",
                             "GNOME_KEYRING_CONTROL", "LANGUAGE"}) {
        qunsetenv(name);
    }
}

PrivateBus::PrivateBus() {
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, QFile::encodeName(home()));
    }
    // It lists no service folders, so nothing starts but what the test starts.
    const QString config = home_.filePath(u"bus.conf"_s);
    writeFile(config,
              "<busconfig><type>session</type><listen>unix:dir=" + QFile::encodeName(home()) +
                  R"(</listen><policy context="default"><allow own="*"/><allow send_destination="*"/>)"
                  R"(<allow receive_sender="*"/></policy></busconfig>)");
    daemon_.emplace(u"dbus-daemon"_s,
                    QStringList{u"--nofork"_s, u"--print-address"_s, u"--config-file"_s, config});
    useBus(daemon_->waitForLine(u"unix:"_s).toLocal8Bit());
}

void PrivateBus::waitForService(const QString& name) const {
    waitUntil([&] {
        return call(u"org.freedesktop.DBus"_s, u"/"_s, u"org.freedesktop.DBus.NameHasOwner"_s,
                    {u"string:"_s + name})
            .contains("true");
    });
}

QByteArray PrivateBus::call(const QString& service, const QString& path, const QString& method,
                            const QStringList& arguments) const {
    const Output output = run(
        u"dbus-send"_s,
        QStringList{u"--session"_s, u"--print-reply"_s, u"--dest="_s + service, path, method} + arguments);
    ensure(output.code == 0, output.errors);
    return output.out;
}

} // namespace satchel::test
