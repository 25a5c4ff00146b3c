#include "app/service/note_kinds.h"
#include "sync/remotes/remotes.h"
#include "tests/support/any_remote.h"
#include "tests/support/catch.h"

#include <QDirIterator>

namespace satchel::test {
namespace {

QStringList filesBelow(const QString& folder) {
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths += files.next().mid(folder.size() + 1);
    }
    paths.sort();
    return paths;
}

// A folder with one note and its attachment.
struct Filled {
    Filled() {
        remote.link(laptop);
        id = laptop.create(u"private"_s);
        writeFile(scratch.filePath(u"scan.bin"_s), scan);
        laptop.ok({u"attach"_s, id, scratch.filePath(u"scan.bin"_s)});
        laptop.ok({u"sync"_s});
    }

    // Leaves an empty folder in its place.
    void unmount() const { ensure(QDir().rename(folder, away) && QDir().mkdir(folder), u"cannot unmount"_s); }
    void mount() const {
        ensure(QDir(folder).removeRecursively() && QDir().rename(away, folder), u"cannot mount"_s);
    }

    // Puts stubs in the place of the files or folders, as iCloud does.
    void evict(const QStringList& paths) {
        for (const QString& path : paths) {
            const QFileInfo file(QDir::cleanPath(folder + u'/' + path));
            const QString stub = file.path() + u'/' + stubForm.arg(file.fileName());
            ensure(QDir().rename(file.filePath(), scratch.filePath(file.fileName())), u"cannot evict"_s);
            writeFile(stub, "bplist00");
            evicted.emplace_back(file, stub);
        }
    }
    void download() {
        for (const auto& [file, stub] : std::exchange(evicted, {})) {
            ensure(QFile::remove(stub) && QDir().rename(scratch.filePath(file.fileName()), file.filePath()),
                   u"cannot download"_s);
        }
    }

    AnyRemote remote{u"folder"_s};
    QString folder = remote.folder();
    QString away = folder + u'~';
    CliProfile laptop;
    CliProfile phone;
    QTemporaryDir scratch;
    QByteArray scan = noise(1'200'000);
    QString id;
    QString stubForm = u".%1.icloud"_s;
    std::vector<std::pair<QFileInfo, QString>> evicted;
};

TEST_CASE_METHOD(Filled, "An empty mount point is left empty, and sync goes on once the disk is back",
                 "[e2e]") {
    remote.link(phone);
    unmount();
    REQUIRE(QDir(folder).mkdir(u"lost+found"_s));
    // The phone has never synced.
    for (const CliProfile* profile : {&laptop, &phone}) {
        profile->create(u"meanwhile"_s);
        const Output waiting = profile->sync();
        CHECK(waiting.code == 3);
        CHECK(waiting.errors.contains(folder + " no longer holds the library"_L1));
        CHECK(waiting.errors.contains("sync --resend"_L1));
        CHECK(profile->status("folderEmpty"_L1) == true);
        CHECK((*profile)({u"--json"_s, u"check"_s}).out.contains("no-folder"));
    }
    CHECK(filesBelow(folder).isEmpty());

    mount();
    phone.ok({u"sync"_s});
    laptop.ok({u"sync"_s});
    CHECK(laptop.bodies().size() == 3);
    CHECK(laptop.status("folderEmpty"_L1) == false);
}

TEST_CASE_METHOD(Filled, "A disk that goes away between two writes gets no more of them", "[e2e]") {
    Store store = must(Store::open(laptop.database(), noteKinds()));
    const RemoteBinding link =
        must(store.read([](StoreTransaction& open) { return loadBinding(open.sql).value(); }));
    const KeyRing keys;
    const auto files = remoteTypeOf(link.account).makeRemote(link, {}, keys, store);
    unmount();
    std::optional<Reply<Done>> stored;
    files->putChunk(link, {QString(64, u'a')}, 0, "bytes", 0,
                    [&](const Reply<Done>& reply) { stored = reply; });
    waitUntil([&] { return stored.has_value(); });
    CHECK_FALSE(*stored);
    CHECK(QDir(folder).isEmpty());
}

TEST_CASE_METHOD(Filled, "A folder that was wiped gets everything again when that is asked for", "[e2e]") {
    const bool isEncrypted = GENERATE(false, true);
    if (isEncrypted) {
        REQUIRE(laptop.encryption(u"enable"_s).code == 0);
    }
    unmount();
    CHECK(laptop.sync().code == 3);
    laptop.ok({u"sync"_s, u"--resend"_s});
    CHECK(folderHolds(folder, "private") != isEncrypted);

    remote.link(phone);
    CHECK((isEncrypted ? phone.encryption(u"unlock"_s) : phone.sync()).code == 0);
    CHECK(phone.show(id) == laptop.show(id));
    CHECK(folderHolds(phone.path(), scan));
}

TEST_CASE("A folder inside the profile is refused, however it is reached", "[e2e]") {
    const CliProfile profile;
    profile.create(u"text"_s);
    const QTemporaryDir outside;
    REQUIRE(QFile::link(profile.path(), outside.filePath(u"link"_s)));
    for (const QString& folder :
         QStringList{profile.path(), profile.path() + "/sync"_L1, profile.path() + "/a/../backups/"_L1,
                     outside.filePath(u"link/sync"_s)}) {
        const Output refused = profile({u"login"_s, "file://"_L1 + folder});
        CHECK(refused.code == 1);
        CHECK(refused.errors.contains("inside the profile"_L1));
    }
    CHECK(run(builtProgram(u"satchel-cli"_s), {u"--profile"_s, outside.filePath(u"link"_s), u"login"_s,
                                               "file://"_L1 + profile.path() + "/sync"_L1})
              .errors.contains("inside the profile"_L1));
    CHECK_FALSE(QFile::exists(profile.path() + "/sync"_L1));
    profile.ok({u"login"_s, "file://"_L1 + profile.path() + "-sync"_L1});
}

TEST_CASE_METHOD(Filled, "A device that meets only stubs of an encrypted library waits, and writes nothing",
                 "[e2e]") {
    const bool hasJoined = GENERATE(false, true);
    if (hasJoined) {
        remote.link(phone);
        phone.ok({u"sync"_s});
    }
    REQUIRE(laptop.encryption(u"enable"_s).code == 0);
    evict(filesBelow(folder));
    const QStringList stubs = filesBelow(folder);
    if (!hasJoined) {
        remote.link(phone);
        CHECK(phone.encryption(u"unlock"_s).errors.contains("only in the cloud"_L1));
        CHECK(phone.encryption(u"enable"_s).errors.contains("only in the cloud"_L1));
    }
    phone.create(u"also private"_s);
    const Output waiting = phone.sync();
    CHECK(waiting.code == 3);
    CHECK(waiting.errors.contains("only in the cloud"_L1));
    CHECK(filesBelow(folder) == stubs);

    download();
    CHECK(phone.sync().code == 4);
    CHECK(phone.encryption(u"unlock"_s).code == 0);
    CHECK(phone.bodies().size() == 2);
    CHECK_FALSE(folderHolds(folder, "private"));
}

TEST_CASE_METHOD(Filled, "Files that turn into stubs are not sent again, and sync goes on", "[e2e]") {
    stubForm = GENERATE(u".%1.icloud"_s, u"%1.nextcloud"_s);
    evict(filesBelow(folder));
    const QStringList stubs = filesBelow(folder);
    laptop.ok({u"sync"_s});
    CHECK(filesBelow(folder) == stubs);
    laptop.create(u"more"_s);
    laptop.ok({u"sync"_s});
    CHECK(filesBelow(folder).size() == stubs.size() + 1);

    remote.link(phone);
    CHECK(phone.sync().code == 3);
    download();
    phone.ok({u"sync"_s});
    CHECK(phone.bodies() == laptop.bodies());
}

TEST_CASE_METHOD(Filled, "An attachment that is only a stub is named, and arrives once it is downloaded",
                 "[e2e]") {
    const QString chunk = filesBelow(folder).front();
    evict({chunk.section(u'/', 0, GENERATE(0, 1, 2))});
    const QStringList stubs = filesBelow(folder);
    remote.link(phone);
    const Output waiting = phone.sync();
    CHECK(waiting.code == 3);
    CHECK(waiting.errors.contains(u"“scan.bin” could not be fetched. Some files"_s));
    CHECK(phone.show(id) == laptop.show(id));
    laptop.ok({u"sync"_s});
    CHECK(filesBelow(folder) == stubs);

    download();
    phone.ok({u"sync"_s});
    CHECK(folderHolds(phone.path(), scan));
}

TEST_CASE_METHOD(Filled, "A plain copy that is only a stub is removed too", "[e2e]") {
    evict(filesBelow(folder).filter(u"blobs/"_s));
    REQUIRE(laptop.encryption(u"enable"_s).code == 0);
    CHECK(filesBelow(folder).filter(u".icloud"_s).isEmpty());
}

TEST_CASE_METHOD(Filled, "No new library is begun in the place of a folder that is only a stub", "[e2e]") {
    evict({"../"_L1 + QFileInfo(folder).fileName()});
    CHECK(remote.login(phone).errors.contains("only in the cloud"_L1));
    CHECK_FALSE(QFile::exists(folder));
}

} // namespace
} // namespace satchel::test
