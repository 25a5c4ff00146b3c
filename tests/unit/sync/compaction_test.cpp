#include "sync/remotes/files/maintenance_tasks.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

QString prose(int version, qsizetype length) {
    return QString::fromLatin1(noise(length / 2 + version % 7).toHex()) + QString::number(version);
}

// Until the next push has to be followed by a compaction.
void fillTopFolder(TwoDevicesWithFiles& both) {
    while (both.dav.batches().size() < maintenance::mostRecentBatches) {
        both.publish(u"version %1"_s.arg(both.dav.batches().size()));
    }
    both.laptop.write(both.id, u"last"_s);
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "Months of typing leave few files, and a device that slept through them merges") {
    const qsizetype length = GENERATE(200, 40'000, 300'000);
    std::vector<DocumentId> notes{laptop.create({}), laptop.create({}), laptop.create({})};
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    qsizetype mostFiles = 0;
    qint64 mostBytes = 0;
    for (int day = 0; day < 180; ++day) {
        fleet.advanceClocks(48h);
        laptop.type(notes[day % notes.size()], prose(day, length));
        REQUIRE(laptop.sync().lastOutcome == SyncOutcome::Reached);
        mostFiles = std::max(mostFiles, dav.paths().size());
        mostBytes = std::max(mostBytes, dav.size());
    }
    CHECK(mostFiles <= 1 + maintenance::mostRecentBatches + maintenance::mostSmallPacks);
    CHECK(mostBytes < (maintenance::mostRecentBatches + 2 * std::ssize(notes)) * (length + 500) + 18'000);

    fleet.settle();
    CHECK(phone.body(id) == u"Meet at ten on Monday.\n"_s);
    CHECK(phone.bodies() == laptop.bodies());
    CHECK(fleet.bodiesOnRemote() == laptop.bodies());
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "Compaction may be cut off, or overtaken by another device's, at any request") {
    fillTopFolder(*this);
    const int moment = GENERATE(range(3, 42, 2));
    const bool crashes = GENERATE(false, true);
    laptop.network = [&, left = moment](const HttpRequest& request, const Forward& forward) mutable {
        if (left-- == 0) {
            if (crashes) {
                throw TestDevice::Crash();
            }
            phone.create(u"from the phone"_s);
            phone.sync();
        }
        return forward(request);
    };
    laptop.sync();
    CHECK(fleet.bodiesOnRemote() ==
          (crashes ? QStringList{u"last"_s} : QStringList{u"from the phone"_s, u"last"_s}));
    fleet.settle();
    CHECK(dav.batches().size() <= maintenance::mostRecentBatches);
    CHECK(phone.bodies() == laptop.bodies());
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "No file is removed until its replacement has been read back") {
    fillTopFolder(*this);
    const QStringList before = dav.batches();
    laptop.network = [&, puts = 0](HttpRequest request, const Forward& forward) mutable {
        puts += request.method == "PUT" ? 1 : 0;
        request.body.chop(request.method == "PUT" && puts > 1 ? 1 : 0);
        return forward(request);
    };
    CHECK(laptop.sync().lastOutcome == SyncOutcome::Reached);
    CHECK(laptop.status().warning.contains("does not give back a file"_L1));
    CHECK(std::ranges::all_of(before, [&](const QString& path) { return dav.batches().contains(path); }));
    CHECK(fleet.bodiesOnRemote() == QStringList{u"last"_s});
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "Compaction sends no device's notes again") {
    fillTopFolder(*this);
    phone.sync();
    laptop.sync();
    REQUIRE(dav.batches().size() == 1);
    phone.sync();
    CHECK(phone.writes().empty());
    CHECK(phone.body(id) == u"last"_s);
}

TEST_CASE_METHOD(TwoDevicesWithFiles, "Packs that two devices wrote of the same notes are merged") {
    for (int note = 0; note < 20; ++note) {
        laptop.create(prose(note, 30'000));
    }
    fleet.settle();
    const QString pack = dav.paths(u"packs/"_s).front();
    const qint64 size = dav.size();
    const QByteArray bytes = dav.take(pack);
    phone.network = [&](const HttpRequest& request, const Forward& forward) {
        if (request.method == "MOVE" && request.headers["destination"].contains("packs/") &&
            !dav.holds(bytes.left(5000))) {
            dav.write(pack, bytes);
        }
        return forward(request);
    };
    phone.sync();
    CHECK(dav.size() < size * 11 / 10);
    CHECK(fleet.bodiesOnRemote() == laptop.bodies());
}

TEST_CASE_METHOD(TwoDevicesWithFiles,
                 "With nothing to do, one listing is asked for, and the packs are not in it") {
    for (int note = 0; note < 40; ++note) {
        laptop.create(prose(note, 200'000));
    }
    fleet.settle();
    REQUIRE(dav.paths(u"packs/"_s).size() > 3);
    for (TestDevice* device : {&laptop, &phone}) {
        device->requests.clear();
        CHECK(device->sync().lastOutcome == SyncOutcome::Reached);
        REQUIRE(device->requests.size() == 1);
        CHECK(device->requests.front().target == "/");
    }
}

} // namespace
} // namespace satchel::test
