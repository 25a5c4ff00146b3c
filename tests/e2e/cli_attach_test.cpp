#include "sync/store/blob.h"
#include "tests/support/catch.h"
#include "tests/support/two_profiles.h"

#include <QDir>
#include <QJsonArray>

namespace satchel::test {
namespace {

struct Attaching : ProxiedProfiles {
    Attaching() { writeFile(file, bytes); }

    QJsonValue onPhone() const { return phone.json({u"show"_s, id})["attachments"_L1][0]; }

    QTemporaryDir folder;
    QString file = folder.filePath(u"Straße [1].bin"_s);
    QByteArray bytes = noise(2'500'000);
};

TEST_CASE_METHOD(Attaching, "an attached file reaches the other device whole", "[e2e]") {
    laptop.ok({u"attach"_s, id, file});
    CHECK(laptop({u"logout"_s}).code == 1);
    syncBoth();

    CHECK(onPhone()["name"_L1] == u"Straße [1].bin"_s);
    CHECK(onPhone()["size"_L1] == 2'500'000);
    CHECK(onPhone()["sha256"_L1].toString().toLatin1() ==
          run(u"openssl"_s, {u"sha256"_s, u"-r"_s, file}).out.first(64));
    phone.ok({u"save-attachment"_s, onPhone()["id"_L1].toString(), folder.filePath(u"copy"_s)});
    CHECK((readFile(folder.filePath(u"copy"_s)) == bytes));
}

TEST_CASE_METHOD(Attaching, "edits pass an upload that hangs, and killing it loses nothing", "[e2e]") {
    proxy.rule = [](const HttpRequest& request) {
        return FaultProxy::Fate{.held = request.target.contains("/1?sha256")};
    };
    laptop.ok({u"attach"_s, id, file});
    {
        Daemon watching = laptop.start({u"sync"_s, u"--watch"_s});
        waitUntil([&] { return proxy.held() > 0; });
        const QString later = laptop.create(u"Written meanwhile"_s);
        waitUntil([&] { return phone.sync().code == 0 && phone({u"show"_s, later}).code == 0; });
        CHECK(onPhone()["waiting"_L1].toBool());
        CHECK(phone.status("awaitedAttachments"_L1) == 1);
        CHECK(phone({u"save-attachment"_s, onPhone()["id"_L1].toString(), file})
                  .errors.contains("not reached"_L1));
        watching.kill();
    }
    proxy.rule = {};
    syncBoth();
    CHECK_FALSE(onPhone()["waiting"_L1].toBool());
    CHECK(proxy.count([](const HttpRequest& request) { return request.target.contains("/0?sha256"); }) == 1);
}

TEST_CASE("attach names what is wrong, and leaves the note as it was", "[e2e]") {
    const CliProfile profile;
    const QString id = profile.create(u"as it was"_s);
    const QTemporaryDir folder;
    QFile huge(folder.filePath(u"huge"_s));
    REQUIRE((huge.open(QIODevice::WriteOnly) && huge.resize(maxBlobBytes + 1)));

    for (const auto& [path, cause] :
         {std::pair(huge.fileName(), "200 MiB"_L1), std::pair(folder.path(), "is a folder"_L1),
          std::pair(folder.filePath(u"none"_s), "no file"_L1)}) {
        const Output refused = profile({u"attach"_s, id, path});
        CHECK(refused.code == 1);
        CHECK(refused.errors.contains(cause));
    }
    CHECK(profile.show(id) == u"as it was"_s);
    CHECK(QDir(profile.path() + "/attachments"_L1).isEmpty());
}

} // namespace
} // namespace satchel::test
