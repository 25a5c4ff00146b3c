#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "Files are written once, under a name of their own, and published by renaming") {
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    laptop.attach(id, u"a.bin"_s, noise(100));
    fleet.settle();
    laptop.transfer();

    std::set<QByteArray> written;
    for (const TestDevice* device : {&laptop, &phone}) {
        for (const HttpRequest& request : device->writes()) {
            CHECK((request.method != "PUT" || request.target.startsWith("/writing-")));
            CHECK((request.method != "MOVE" || written.insert(request.headers["destination"]).second));
        }
    }
    CHECK(written.size() >= 3);
    CHECK(dav.paths(u"writing-"_s).isEmpty());
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "Two devices that merge the same pair at once agree, and stop writing") {
    const auto meanwhile = [&](const std::function<void()>& onLaptop, const std::function<void()>& onPhone) {
        const MemoryDav before = dav;
        onLaptop();
        const MemoryDav laptops = dav;
        dav.restore(before);
        onPhone();
        for (const QStringList paths = laptops.paths(); const QString& path : paths) {
            dav.write(path, laptops.read(path));
        }
    };
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    meanwhile([&] { laptop.sync(); }, [&] { phone.sync(); });
    meanwhile([&] { laptop.sync(); }, [&] { phone.sync(); });
    CHECK(laptop.head(id) == phone.head(id));
    const int changes = dav.changes();

    fleet.settle();
    CHECK(dav.changes() == changes);
    CHECK(fleet.bodiesOnRemote() == QStringList{u"Meet at ten on Monday.\n"_s});
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "A merge that only repeats one side is sent too, for devices without the ancestor") {
    const QString first = dav.batches().front();
    const QString late = publish(u"Meet at ten on Monday.\n"_s);
    const QByteArray bytes = dav.take(late);
    phone.write(id, u"Meet at ten on Friday.\n"_s);
    phone.sync();
    dav.write(late, bytes);
    phone.sync();

    dav.remove(first);
    TestDevice& tablet = fleet.addDevice(u"Tablet"_s);
    tablet.sync();
    CHECK_FALSE(tablet.conflict(id));
    CHECK(tablet.body(id) == u"Meet at ten on Monday.\n"_s);
    CHECK(tablet.head(id) == phone.head(id));
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "A file that overtakes an earlier one waits for it") {
    const QString early = publish(u"second"_s);
    publish(u"third"_s);
    const QByteArray bytes = dav.take(early);

    phone.sync();
    CHECK(phone.body(id) == u"Meet at noon on Friday.\n"_s);
    CHECK(phone.status().state == SyncState::Incomplete);
    CHECK(phone.status().lastError.contains("wait for an earlier file"_L1));

    SECTION("until it comes") {
        dav.write(early, bytes);
    }
    SECTION("until its writer sends the graph again") {
        laptop.sync();
    }
    phone.sync();
    CHECK(phone.body(id) == u"third"_s);
    CHECK(phone.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "A revision whose forerunner never comes is put to the user after a day") {
    const QString early = publish(u"second"_s);
    publish(u"third"_s);
    const QByteArray bytes = dav.take(early);
    phone.sync();
    fleet.advanceClocks(25h);
    phone.sync();
    CHECK(textOf(phone.conflict(id).value().theirs.content).body == u"third"_s);

    dav.write(early, bytes);
    phone.sync();
    CHECK_FALSE(phone.conflict(id));
    CHECK(phone.body(id) == u"third"_s);
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "An old file that comes late brings no deleted note back") {
    const QString first = dav.batches().front();
    const QString second = publish(u"second"_s);
    laptop.setTrashed(id, true);
    laptop.emptyTrash();
    laptop.sync();
    const MemoryDav whole = dav;
    dav.remove(first);
    dav.remove(second);

    TestDevice& tablet = fleet.addDevice(u"Tablet"_s);
    tablet.sync();
    for (const QString& late : {first, second}) {
        dav.write(late, whole.read(late));
        tablet.sync();
        CHECK_FALSE(tablet.note(id));
    }
    CHECK(tablet.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "A half-copied file is named, left alone, and read once it is whole") {
    const QString path = publish(u"second"_s);
    const QByteArray bytes = dav.read(path);
    dav.write(path, bytes.left(GENERATE(0, 40)));
    phone.sync();
    CHECK(phone.body(id) == u"Meet at noon on Friday.\n"_s);
    CHECK(phone.status().lastError.contains(path));
    CHECK(dav.batches().contains(path));

    dav.write(path, bytes);
    phone.sync();
    CHECK(phone.body(id) == u"second"_s);
    CHECK(phone.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "A conflicted copy stands in for its original, and a damaged one troubles nobody") {
    const QString path = publish(u"second"_s);
    const QByteArray bytes = dav.take(path);
    dav.write(path.chopped(8) + " (Ada's conflicted copy #1).satchel"_L1, bytes);
    dav.write(path.chopped(8) + " 2.satchel"_L1, bytes.left(9));
    phone.sync();
    CHECK(phone.body(id) == u"second"_s);
    CHECK(phone.status().state == SyncState::Synced);
    laptop.requests.clear();
    laptop.sync();
    CHECK(laptop.writes().empty());
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "A file that rots unseen is asked for by the device that misses it") {
    const QString path = publish(u"second"_s);
    dav.rot(path);
    phone.sync();
    laptop.sync();
    phone.sync();
    CHECK(phone.body(id) == u"second"_s);
    CHECK_FALSE(dav.batches().contains(path));

    fleet.advanceClocks(2h);
    fleet.settle();
    CHECK(dav.paths(u"damaged-"_s).isEmpty());
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "Whichever files are lost, a device that only received them sends them again") {
    if (GENERATE(false, true)) {
        must(laptop.encrypt());
        laptop.sync();
        phone.sync();
        must(phone.encrypt());
    }
    const Attachment file = laptop.attach(laptop.create(u"other"_s), u"a.bin"_s, noise(1'200'000));
    publish(u"second"_s);
    for (TestDevice* device : {&laptop, &phone}) {
        device->sync();
        device->transfer();
    }
    const QStringList bodies = phone.bodies();
    const QStringList kinds{u"library-"_s, u"key-"_s, u"blobs/"_s, u"notes-"_s, u"sealed-"_s, {}};
    for (const QString& kind : kinds) {
        const qsizetype before = dav.paths(kind).size();
        for (const QStringList paths = dav.paths(kind); const QString& path : paths) {
            dav.remove(kind.isEmpty() ? QString() : path);
        }
        phone.sync();
        phone.transfer();
        CHECK(dav.paths(kind).isEmpty() == (before == 0));
        CHECK(dav.paths(u"blobs/"_s).size() == file.blob.chunks());
        CHECK(phone.bodies() == bodies);
        CHECK(fleet.bodiesOnRemote() == bodies);
    }
}

TEST_CASE("A remote that has lost a note gets the agreed side of its conflict") {
    TwoDevices both(u"base"_s, GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    const QByteArray empty = Fleet().backUpServer();
    both.laptop.write(both.id, u"theirs"_s);
    both.phone.write(both.id, u"mine"_s);
    both.fleet.settle();
    both.fleet.restoreServer(empty);
    both.fleet.dav().remove({});
    both.phone.signIn(u"ada"_s);

    both.phone.sync();
    CHECK(both.phone.status().state == SyncState::Conflict);
    CHECK(both.phone.status().warning.contains("was empty"_L1) == (both.fleet.kind() == RemoteKind::WebDav));
    CHECK(both.fleet.bodiesOnRemote() == QStringList{u"theirs"_s});
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "Replicas that were apart for a spell of typing merge on either side") {
    const MemoryDav fork = dav;
    for (int save = 0; save < 40; ++save) {
        laptop.type(id, u"Meet at %1 on Friday.\n"_s.arg(save));
        laptop.sync();
    }
    const MemoryDav laptops = dav;
    dav.restore(fork);
    for (int save = 0; save < 40; ++save) {
        phone.type(id, u"Meet at noon on day%1.\n"_s.arg(save));
        phone.sync();
    }
    for (const QStringList paths = laptops.paths(); const QString& path : paths) {
        dav.write(path, laptops.read(path));
    }
    laptop.sync();
    CHECK(laptop.body(id) == u"Meet at 39 on day39.\n"_s);
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "A chunk that was set aside while it was being copied is taken back") {
    const Attachment file = laptop.attach(id, u"a.bin"_s, noise(500));
    laptop.sync();
    laptop.transfer();
    const QString path = dav.paths(u"blobs/"_s).front();
    dav.write(path, GENERATE(QByteArray(500, 0), QByteArray(7, 0)));
    phone.sync();
    phone.transfer();
    REQUIRE(dav.paths(u"blobs/"_s) == QStringList{path + ".damaged"_L1});

    dav.write(path + ".damaged"_L1, noise(500));
    phone.sync();
    phone.transfer();
    CHECK(phone.bytesOf(file) == noise(500));
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "A stray marker does not make another library this one") {
    dav.write(dav.paths(u"library-"_s).front().replace("-00000001-"_L1, "-00000002-"_L1), "x");
    laptop.sync();
    CHECK(laptop.link().libraries.size() == 1);
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "A damaged chunk is set aside, and replaced by a device that has the file") {
    const Attachment file = laptop.attach(id, u"a.bin"_s, noise(500));
    laptop.sync();
    laptop.transfer();
    dav.rot(dav.paths(u"blobs/"_s).front());
    for (TestDevice* device : {&phone, &laptop, &phone}) {
        CHECK_FALSE(phone.bytesOf(file));
        device->sync();
        device->transfer();
    }
    CHECK(phone.bytesOf(file) == noise(500));
    CHECK(dav.paths(u"blobs/"_s).size() == 1);
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "A remote that takes no writes is named, and then gets everything in one file") {
    const auto [status, words] = GENERATE(
        table<int, const char*>({{507, "no space left"}, {403, "read-only"}, {500, "full or read-only"}}));
    for (int note = 0; note < 100; ++note) {
        laptop.create(QString::number(note));
    }
    laptop.network = answeringWrites({status});
    for (int round = 0; round < 4; ++round) {
        CHECK(laptop.sync().error.contains(QLatin1StringView(words)));
    }
    CHECK(laptop.status().counts.pending == 100);

    phone.write(id, u"from the phone"_s);
    phone.sync();
    laptop.sync();
    CHECK(laptop.body(id) == u"from the phone"_s);
    laptop.network = {};
    laptop.sync();
    CHECK(dav.batches().size() == 3);
    CHECK(fleet.bodiesOnRemote().size() == 101);
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "A login page that answers everything with 200 confirms nothing") {
    const HttpResponse page{200, {{"content-type", "text/html"}}, "<html>Welcome</html>"};
    laptop.write(id, u"second"_s);
    laptop.network = GENERATE_COPY(answeringWrites(page), Network([page](const HttpRequest&, const Forward&) {
                                       return Result<HttpResponse>(page);
                                   }));
    laptop.sync();
    CHECK(laptop.status().lastError.contains("sign in to the network"_L1));
    CHECK(laptop.status().counts.pending == 1);
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "A folder that has come to hold another library is left alone") {
    MemoryDav other;
    for (const QStringList paths = dav.paths(); const QString& path : paths) {
        other.write(QString(path).replace("-00000001-"_L1, "-00000002-"_L1), dav.read(path));
    }
    dav.restore(other);
    laptop.write(id, u"second"_s);
    CHECK(laptop.sync().error.contains("another Satchel library"_L1));
    CHECK(laptop.writes().empty());
    CHECK(laptop.status().counts.pending == 1);
}

TEST_CASE("Two devices that begin the same folder at once end up in one library") {
    Fleet fleet(1, RemoteKind::WebDav);
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s);
    TestDevice& phone = fleet.addDevice(u"Phone"_s);
    phone.change([](StoreTransaction& store) {
        changeBinding(store.sql, [](RemoteBinding& link) { link.libraries = {{u"00000002"_s}}; });
    });
    laptop.create(u"one"_s);
    phone.create(u"two"_s);
    laptop.sync();
    const MemoryDav laptops = std::exchange(fleet.dav(), {});
    phone.sync();
    for (const QStringList paths = laptops.paths(); const QString& path : paths) {
        fleet.dav().write(path, laptops.read(path));
    }
    fleet.settle();
    CHECK(laptop.bodies() == QStringList{u"one"_s, u"two"_s});
    CHECK(phone.bodies() == laptop.bodies());
}

} // namespace
} // namespace satchel::test
