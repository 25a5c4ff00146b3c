#include "tests/support/catch.h"
#include "tests/support/processes.h"

#include <QJsonArray>

namespace satchel::test {
namespace {

struct LockingProfile {
    LockingProfile() { writeFile(secret, "open sesame\n"); }

    Output typing(const QString& command, const QString& operand,
                  const QByteArray& typed = "open sesame") const {
        return profile({command, operand, u"--password-stdin"_s, u"--json"_s}, typed + '\n');
    }

    Output opened(const QStringList& arguments, const QByteArray& input = {}) const {
        return profile(QStringList{u"--passphrase-file"_s, secret} + arguments, input);
    }

    CliProfile profile;
    QString id = profile.create(u"The code is zebra."_s, u"Plans"_s, {u"--notebook=Diary"_s});
    QTemporaryDir scratch;
    QString secret = scratch.filePath(u"secret"_s);
};

QJsonValue recoveryKeyIn(const Output& output) {
    return QJsonDocument::fromJson(output.out)["recoveryKey"_L1];
}

TEST_CASE_METHOD(LockingProfile, "A locked note is read, written and searched only with the passphrase",
                 "[e2e]") {
    const QString recoveryKey = recoveryKeyIn(typing(u"lock"_s, id)).toString();
    CHECK_FALSE(folderHolds(profile.path(), "zebra"));
    CHECK(profile({u"show"_s, id}).code == 4);
    CHECK(profile({u"write"_s, id}, "blind").code == 4);
    CHECK(profile.ok({u"list"_s}).contains("Plans"));
    CHECK(profile.json({u"search"_s, u"zebra"_s}).toArray().isEmpty());

    CHECK(opened({u"search"_s, u"zebra"_s}).out.contains("Plans"));
    CHECK(opened({u"write"_s, id}, "A gerenuk.").code == 0);
    CHECK(opened({u"show"_s, id}).out == "A gerenuk.");
    CHECK_FALSE(folderHolds(profile.path(), "gerenuk"));

    CHECK(recoveryKeyIn(typing(u"lock"_s, profile.create(u"second"_s))).isNull());
    CHECK(typing(u"unlock"_s, id, recoveryKey.toLatin1()).code == 0);
    CHECK(profile.show(id) == "A gerenuk."_L1);
}

TEST_CASE_METHOD(LockingProfile, "A wrong passphrase for locked notes changes nothing", "[e2e]") {
    REQUIRE(typing(u"lock"_s, id).code == 0);
    const QString plain = profile.create(u"second"_s);
    const QByteArray before = readFile(profile.database());
    writeFile(secret, "open simsim\n");
    for (const Output& refused :
         {typing(u"lock"_s, plain, "open simsim"), typing(u"unlock"_s, id, "open simsim"),
          opened({u"write"_s, id}, "blind")}) {
        CHECK(refused.code != 0);
        CHECK(refused.errors.contains("neither"_L1));
    }
    CHECK(readFile(profile.database()) == before);
}

TEST_CASE_METHOD(LockingProfile, "A new passphrase for locked notes ends the old one", "[e2e]") {
    REQUIRE(typing(u"lock"_s, id).code == 0);
    CHECK(opened({u"locks"_s, u"passphrase"_s, u"--password-stdin"_s}, "something new\n").code == 0);
    CHECK(opened({u"show"_s, id}).code != 0);
    writeFile(secret, "\xef\xbb\xbfsomething new\r\n");
    CHECK(opened({u"show"_s, id}).out == "The code is zebra.");
}

TEST_CASE_METHOD(LockingProfile,
                 "An export leaves locked notes out and says so, unless it has the passphrase", "[e2e]") {
    writeFile(scratch.filePath(u"scan.pdf"_s), "a scanned quokka");
    profile.ok({u"attach"_s, id, scratch.filePath(u"scan.pdf"_s)});
    REQUIRE(typing(u"lock"_s, id).code == 0);
    const Output without = profile({u"export"_s, scratch.filePath(u"without"_s)});
    CHECK((without.errors + QString::fromUtf8(without.out)).contains("locked"_L1));
    CHECK_FALSE(folderHolds(scratch.filePath(u"without"_s), "zebra"));
    CHECK_FALSE(folderHolds(scratch.filePath(u"without"_s), "quokka"));
    CHECK(opened({u"export"_s, scratch.filePath(u"with"_s)}).code == 0);
    CHECK(folderHolds(scratch.filePath(u"with"_s), "zebra"));
    CHECK(folderHolds(scratch.filePath(u"with"_s), "quokka"));
}

TEST_CASE_METHOD(LockingProfile, "What is imported into a locked notebook is sealed", "[e2e]") {
    REQUIRE(typing(u"lock-notebook"_s, u"Diary"_s).code == 0);
    REQUIRE(QDir(scratch.path()).mkdir(u"vault"_s));
    writeFile(scratch.filePath(u"vault/Tuesday.md"_s), "A gerenuk. ![[scan.pdf]]");
    writeFile(scratch.filePath(u"vault/scan.pdf"_s), "a scanned quokka");
    profile.ok({u"import"_s, scratch.filePath(u"vault"_s), u"--notebook=Diary"_s});
    CHECK_FALSE(folderHolds(profile.path(), "gerenuk"));
    CHECK_FALSE(folderHolds(profile.path(), "quokka"));
    CHECK(opened({u"export"_s, scratch.filePath(u"out"_s)}).code == 0);
    CHECK(folderHolds(scratch.filePath(u"out"_s), "A gerenuk. ![[scan.pdf]]"));
    CHECK(folderHolds(scratch.filePath(u"out"_s), "quokka"));
}

TEST_CASE_METHOD(LockingProfile, "Erasing takes a note out of the profile and off a running server",
                 "[e2e]") {
    const ServerProcess server;
    profile.signIn(server.address());
    profile.ok({u"sync"_s});
    CHECK(profile({u"erase"_s, id}).code != 0);
    profile.ok({u"delete"_s, id});
    profile.ok({u"erase"_s, id});
    CHECK_FALSE(folderHolds(profile.path(), "zebra"));
    REQUIRE(folderHolds(server.folder(), "zebra"));
    profile.ok({u"sync"_s});
    CHECK(eventually([&] { return !folderHolds(server.folder(), "zebra"); }));
}

struct Inviting {
    Inviting() {
        laptop.signIn(server.address());
        laptop.create(u"private"_s);
        ensure(laptop.encryption(u"enable"_s).code == 0, u"encryption was not turned on"_s);
        laptop.ok({u"sync"_s});
    }

    static Output join(const CliProfile& profile, const QByteArray& code) {
        return profile(QStringList{u"join"_s} + inFile(), code);
    }

    ServerProcess server;
    CliProfile laptop;
    CliProfile phone;
};

TEST_CASE_METHOD(Inviting, "A code lets one device in with the key, which the server never sees", "[e2e]") {
    const QByteArray code = laptop.ok({u"invite"_s});
    const QByteArray secret = code.mid(code.indexOf("#add=") + 5).trimmed();
    CHECK_FALSE(folderHolds(server.folder(), secret));
    CHECK_FALSE(folderHolds(server.folder(), laptop.ok({u"encryption"_s, u"recovery-key"_s}).trimmed()));
    // As it is when it was read aloud and typed.
    REQUIRE(join(phone, ' ' + QByteArray(code).replace(secret, secret.toLower())).code == 0);
    phone.ok({u"sync"_s});
    CHECK(phone.bodies() == QStringList{u"private"_s});

    const CliProfile third;
    const Output used = join(third, code);
    CHECK(used.code != 0);
    CHECK(used.errors.contains("used"_L1));
    CHECK(third.status("state"_L1) == u"local"_s);
}

TEST_CASE_METHOD(Inviting, "A code that is mistyped is refused, and not spent", "[e2e]") {
    const QByteArray code = laptop.ok({u"invite"_s});
    CHECK(join(phone, code.trimmed().chopped(3)).code != 0);
    CHECK(join(phone, code).code == 0);
}

TEST_CASE_METHOD(Inviting, "Rotating from the command line has the other devices unlock again", "[e2e]") {
    REQUIRE(join(phone, laptop.ok({u"invite"_s})).code == 0);
    const QByteArray stale = laptop.ok({u"invite"_s});
    phone.create(u"unsent"_s);
    const Output rotated =
        laptop({u"encryption"_s, u"rotate"_s, u"--password-stdin"_s, u"--json"_s}, "a fresh start\n");
    CHECK_FALSE(recoveryKeyIn(rotated).toString().isEmpty());
    laptop.ok({u"sync"_s});

    const CliProfile late;
    std::ignore = join(late, stale);
    std::ignore = late.sync();
    CHECK(late.bodies().isEmpty());

    CHECK(phone.sync().code != 0);
    CHECK(phone.encryption(u"unlock"_s).code != 0);
    CHECK(phone.encryption(u"unlock"_s, "a fresh start").code == 0);
    phone.ok({u"sync"_s});
    laptop.ok({u"sync"_s});
    CHECK(laptop.bodies() == QStringList{u"private"_s, u"unsent"_s});
}

} // namespace
} // namespace satchel::test
