#include "app/profile/installation.h"
#include "tests/support/canned_server.h"
#include "tests/support/catch.h"
#include "tests/support/two_profiles.h"

#include <QDir>

namespace satchel::test {
namespace {

TEST_CASE_METHOD(TwoProfiles, "An edit made while the server is down arrives when it is back", "[e2e]") {
    server.kill();
    laptop.write(id, awkwardText());
    const Output offline = laptop.sync();
    CHECK(offline.code == 3);
    CHECK(offline.errors.contains("Nothing answers at 127.0.0.1"_L1));
    CHECK(laptop.status("state"_L1) == u"offline"_s);
    CHECK(laptop.status("pending"_L1) == 1);
    server.start();
    syncBoth();
    CHECK(phone.show(id) == awkwardText());
    CHECK(laptop.status("state"_L1) == u"synced"_s);
    CHECK(laptop.status("lastError"_L1).isNull());
}

TEST_CASE_METHOD(TwoProfiles, "A conflict is listed, and resolved in each of three ways", "[e2e]") {
    phone.write(id, u"Meet at two.\n"_s);
    phone.ok({u"sync"_s});
    laptop.write(id, u"Meet at ten.\n"_s);
    CHECK(laptop.sync().code == 4);
    const QJsonValue conflict = laptop.json({u"conflicts"_s})[0];
    CHECK(conflict["id"_L1] == id);
    CHECK(conflict["base"_L1] == u"Meet at noon.\n"_s);
    CHECK(conflict["mine"_L1] == u"Meet at ten.\n"_s);
    CHECK(conflict["theirs"_L1] == u"Meet at two.\n"_s);

    const QString file = laptop.path() + "/merged.md"_L1;
    writeFile(file, "\xEF\xBB\xBFMeet at one.\n");
    CHECK(laptop({u"resolve"_s, id, u"--merged"_s, file + u'x'}).code == 1);
    const auto [choice, expected] =
        GENERATE(std::pair(u"--mine"_s, u"Meet at ten.\n"_s), std::pair(u"--theirs"_s, u"Meet at two.\n"_s),
                 std::pair(u"--merged=%1"_s, u"Meet at one.\n"_s));
    laptop.ok({u"resolve"_s, id, QString(choice).replace("%1"_L1, file)});
    syncBoth();
    CHECK(laptop.show(id) == expected);
    CHECK(phone.show(id) == expected);
}

TEST_CASE("A sign-in that fails names the cause, and stores nothing", "[e2e]") {
    ServerProcess server;
    const CliProfile cli;
    const auto checkFails = [&](const Output& output, QLatin1StringView words) {
        CAPTURE(output.errors);
        CHECK(output.code == 1);
        CHECK(output.errors.contains(words));
    };
    checkFails(cli.login(u"not an address"_s, inFile()), "not the address"_L1);
    checkFails(cli.login(server.address(), inFile(), u"bob"_s), "user name or password is wrong"_L1);
    checkFails(cli.login(server.address() + "/elsewhere"_L1, inFile()), "not a Satchel server"_L1);
    checkFails(cli.login(u"http://notes.invalid"_s, inFile()), "--allow-plain-http"_L1);
    if (!alwaysHasKeychain) {
        checkFails(cli.login(server.address(), {}), "keychain"_L1);
    }
    const CannedServer website(
        "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: 6\r\n\r\n<html>");
    checkFails(cli.login(website.address(), inFile()), "not a Satchel server"_L1);
    CHECK_FALSE(website.received.contains(password.data()));
    server.kill();
    checkFails(cli.login(server.address(), inFile()), "Nothing answers"_L1);

    CHECK(cli.status("state"_L1) == u"local"_s);
    CHECK_FALSE(QDir(cli.path()).exists(u"secrets"_s));
    CHECK(cli.sync().code == 4);
}

TEST_CASE_METHOD(TwoProfiles, "Only the token is kept, for its owner alone, until signing out revokes it",
                 "[e2e]") {
    const QFileInfo secret = QDir(laptop.path() + "/secrets"_L1).entryInfoList(QDir::Files).at(0);
    const QByteArray token = readFile(secret.filePath());
    // Windows has access lists in place of these bits.
    if (!isWindows) {
        CHECK((secret.permissions() & (QFile::ReadGroup | QFile::ReadOther)) == 0);
    }
    CHECK_FALSE(folderHolds(laptop.path(), password.data()));
    CHECK_FALSE(folderHolds(server.folder(), password.data()));
    CHECK_FALSE(folderHolds(server.folder(), token));
    CHECK_FALSE(readFile(laptop.database()).contains(token));

    laptop.write(id, u"unsent"_s);
    const Output refused = laptop({u"logout"_s});
    CHECK(refused.code == 1);
    CHECK(refused.errors.contains("1 change on this device has"_L1));
    laptop.ok({u"logout"_s, u"--keep-unsent"_s});
    CHECK_FALSE(folderHolds(laptop.path(), token));
    CHECK(laptop.status("state"_L1) == u"signed-out"_s);
    CHECK(httpGet(server.address() + "/api/v1/changes"_L1, token).contains("signed-out"));

    laptop.signIn(server.address());
    syncBoth();
    CHECK(phone.show(id) == u"unsent"_s);
}

TEST_CASE_METHOD(TwoProfiles, "D11: Nothing goes to another account without being asked for", "[e2e]") {
    server.addUser(u"bob"_s);
    phone.ok({u"logout"_s});
    CHECK(phone.login(server.address(), inFile(), u"bob"_s).code == 1);
    const ServerProcess newHome;
    phone.signIn(newHome.address());

    laptop.write(id, u"unsent"_s);
    CHECK(server.command({u"user"_s, u"passwd"_s, u"ada"_s, u"--password-stdin"_s}, "new\r\n").code == 0);
    CHECK(laptop.sync().code == 4);
    const Output refused = laptop.login(server.address(), inFile(), u"bob"_s);
    CHECK(refused.code == 1);
    CHECK(refused.errors.contains("--copy-notes"_L1));
    CHECK(laptop.status("pending"_L1) == 1);

    CHECK(laptop.login(server.address(), inFile() + QStringList{u"--copy-notes"_s}, u"bob"_s).code == 0);
    laptop.ok({u"sync"_s});
    const CliProfile bobs;
    CHECK(bobs.login(server.address(), inFile(), u"Bob"_s).code == 0);
    bobs.ok({u"sync"_s});
    CHECK(bobs.show(id) == u"unsent"_s);
}

} // namespace
} // namespace satchel::test
