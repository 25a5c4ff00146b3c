#include "sync/store/folding.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"
#include "tests/support/long_past.h"
#include "tests/support/raw_database.h"

namespace satchel::test {
namespace {

constexpr qsizetype largestRequest = qsizetype{257} << 10;

QString textWith(int number, const QString& day = u"Friday"_s) {
    return u"Meet at %1 on %2.\n"_s.arg(number).arg(day);
}

// Saves each 200 ms, and each save replaces the number of the one before.
void typeUpTo(TestDevice& device, const DocumentId& id, int first, int last) {
    device.change([&](StoreTransaction& store) {
        for (int number = first; number <= last; ++number) {
            device.clock.advance(200ms);
            Library(store).save(id, Library(store).head(id), {{}, textWith(number)}, Origin::Typing);
        }
    });
}

int revisionsOn(TestDevice& device, const DocumentId& id) {
    return device.change([&](StoreTransaction& store) { return revisionsOf(store, id); });
}

qsizetype largestOf(const std::vector<HttpRequest>& requests) {
    qsizetype largest = 0;
    for (const HttpRequest& request : requests) {
        largest = std::max(largest, request.body.size());
    }
    return largest;
}

TEST_CASE("Saves that never left the device fold together, and still merge with another device's edit") {
    TwoDevices both(textWith(0), GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.phone.write(both.id, textWith(0, u"Monday"_s));
    both.phone.sync();
    typeUpTo(both.laptop, both.id, 1, 1200);
    CHECK(revisionsOn(both.laptop, both.id) < 2 * unfoldedRevisions);
    // The last of each of the four minutes stays in the history, and can be restored.
    CHECK(both.laptop.history(both.id).contains(textWith(299)));

    both.fleet.settle();
    CHECK(both.phone.body(both.id) == textWith(1200, u"Monday"_s));
    CHECK(revisionsOn(both.phone, both.id) < 2 * unfoldedRevisions);
}

TEST_CASE("Saves fold on a device that has no account, and while a conflict is open") {
    TwoDevices both(textWith(0));
    both.phone.write(both.id, u"Meet at noon on Friday.\n"_s);
    both.phone.sync();
    both.laptop.type(both.id, textWith(1));
    both.laptop.sync();
    typeUpTo(both.laptop, both.id, 2, 500);
    CHECK(revisionsOn(both.laptop, both.id) < 2 * unfoldedRevisions);
    CHECK(textOf(both.laptop.conflict(both.id).value().ancestor.value()).body == textWith(0));

    TestDevice& alone = both.fleet.addDevice(u"Alone"_s, {});
    const DocumentId own = alone.create(textWith(0));
    typeUpTo(alone, own, 1, 500);
    CHECK(revisionsOn(alone, own) < 2 * unfoldedRevisions);
}

TEST_CASE_METHOD(TwoDevices, "A backup that was made amid offline typing restores without a conflict") {
    typeUpTo(laptop, id, 1, 50);
    const QByteArray backup = laptop.backUp();
    typeUpTo(laptop, id, 51, 700);
    fleet.settle();
    laptop.restore(backup);
    fleet.settle();
    CHECK_FALSE(laptop.conflict(id));
    CHECK(laptop.body(id) == textWith(700));
    CHECK(phone.body(id) == textWith(700));
}

TEST_CASE("A long past travels in bounded requests, and a device that slept through it merges") {
    const RemoteKind kind = GENERATE(RemoteKind::Server, RemoteKind::WebDav);
    const bool isEncrypted = GENERATE(false, true);
    TwoDevices both(textWith(0), kind);
    for (TestDevice* device :
         isEncrypted ? std::vector{&both.laptop, &both.phone} : std::vector<TestDevice*>()) {
        device->sync();
        must(device->encrypt());
        device->sync();
    }
    both.phone.write(both.id, textWith(0, u"Monday"_s));
    both.laptop.change([&](StoreTransaction& store) { addLongPast(store, both.id, 12'000, textWith(1)); });
    both.laptop.create(u"another"_s);
    both.fleet.settle();
    CHECK(largestOf(both.laptop.requests) < largestRequest);
    CHECK(both.phone.body(both.id) == textWith(1, u"Monday"_s));
    CHECK(both.fleet.bodiesOnRemote() == both.laptop.bodies());
    CHECK(both.laptop.status().state == SyncState::Synced);
}

TEST_CASE("A long past that is cut off goes on from where it was, and is shown to nobody half sent") {
    TwoDevices both(textWith(0), GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    both.laptop.change([&](StoreTransaction& store) { addLongPast(store, both.id, 20'000, textWith(1)); });
    int largeParts = 0;
    int rounds = 0;
    for (; rounds < 30 && both.laptop.entry(both.id); ++rounds) {
        CHECK(both.phone.body(both.id) == textWith(0));
        both.laptop.network = [&, left = 1](const HttpRequest& request, const Forward& forward) mutable {
            const bool isLarge = request.body.size() > 50'000;
            if (isLarge && left-- <= 0) {
                throw TestDevice::Crash();
            }
            largeParts += isLarge ? 1 : 0;
            return forward(request);
        };
        both.laptop.sync();
        both.phone.sync();
        CHECK_FALSE(both.phone.conflict(both.id));
    }
    CHECK(rounds > 1);
    CHECK(largeParts == rounds);
    CHECK(both.phone.body(both.id) == textWith(1));
}

TEST_CASE_METHOD(TwoDevices,
                 "Ancestry that was sent ahead leaves no blob behind, and is sent again if it is lost",
                 "[api]") {
    laptop.change([&](StoreTransaction& store) { addLongPast(store, id, 2500, textWith(1)); });
    const auto changeChunks = [&](Sql statement) {
        return must(fleet.serverDatabase().write([&](Transaction& sql) { return sql.run(statement); }));
    };
    int lost = 0;
    laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        if (request.method == "PUT" && request.target.contains("documents/") && lost == 0) {
            lost = changeChunks("DELETE FROM chunks WHERE number = 1");
        }
        return forward(request);
    };
    fleet.settle();
    CHECK(lost == 1);
    CHECK(phone.body(id) == textWith(1));
    CHECK(changeChunks("DELETE FROM blobs") == 0);
}

TEST_CASE("A profile of version 1 whose write was refused for its ancestry recovers by itself") {
    TwoDevices both(textWith(0));
    const EntryState state = GENERATE(EntryState::Rejected, EntryState::Frozen, EntryState::Open);
    both.phone.write(both.id, textWith(0, u"Monday"_s));
    both.laptop.change([&](StoreTransaction& store) {
        addLongPast(store, both.id, 5000, textWith(1));
        Outbox(store).put(both.id, state, Document(store, both.id).headId(), u"too large"_s);
    });
    undoSecondVersion(RawDatabase(both.laptop.databasePath()));
    both.laptop.restart();
    both.fleet.settle();
    CHECK(both.phone.body(both.id) == textWith(1, u"Monday"_s));
    CHECK(both.laptop.status().state == SyncState::Synced);
    CHECK(revisionsOn(both.phone, both.id) < 2 * unfoldedRevisions);
}

TEST_CASE_METHOD(TwoDevices, "A device that types without a break pauses for one whose writes come too late",
                 "[api]") {
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    int saves = 0;
    // Each of the phone's requests takes two seconds, in which the laptop saves and syncs ten times.
    phone.network = [&](const HttpRequest& request, const Forward& forward) {
        for (int count = 0; count < 10; ++count) {
            fleet.advanceClocks(200ms);
            laptop.type(id,
                        laptop.body(id).replace(QRegularExpression(uR"(at \w+)"_s), u"at %1"_s.arg(++saves)));
            CHECK(laptop.sync(Round::Delays::Honour).lastOutcome == SyncOutcome::Reached);
        }
        return forward(request);
    };
    CHECK(phone.sync(Round::Delays::Honour).lastOutcome == SyncOutcome::Reached);
    CHECK_FALSE(phone.entry(id));

    fleet.advanceClocks(api::maxWritePause);
    laptop.sync(Round::Delays::Honour);
    CHECK(fleet.bodiesOnRemote() == QStringList{textWith(saves, u"Monday"_s)});
}

TEST_CASE(
    "A version whose ancestor compaction has dropped waits for its writer to merge it, but not for ever") {
    TwoDevices both(u"one\n\ntwo\n\nthree\n"_s, RemoteKind::WebDav);
    MemoryDav& dav = both.fleet.dav();
    TestDevice& late = both.fleet.addDevice(u"Late"_s);
    late.sync();
    // Its file is held up, as by a sync program.
    const QStringList before = dav.batches();
    late.write(both.id, u"one\n\ntwo\n\nthree, late\n"_s);
    late.sync();
    const QStringList after = dav.batches();
    const QString path =
        *std::ranges::find_if(after, [&](const QString& each) { return !before.contains(each); });
    const QByteArray bytes = dav.take(path);
    for (int number = 0; number < 20; ++number) {
        both.laptop.write(both.id, u"one %1\n\ntwo\n\nthree\n"_s.arg(number));
        both.laptop.sync();
    }
    TestDevice& newcomer = both.fleet.addDevice(u"New"_s);
    newcomer.sync();
    dav.write(path, bytes);
    newcomer.sync();
    CHECK_FALSE(newcomer.conflict(both.id));
    CHECK(newcomer.status().state == SyncState::Incomplete);

    if (GENERATE(true, false)) {
        late.sync();
        newcomer.sync();
        CHECK(newcomer.body(both.id) == u"one 19\n\ntwo\n\nthree, late\n"_s);
        CHECK(newcomer.status().state == SyncState::Synced);
    } else {
        both.fleet.advanceClocks(missingAncestorPatience + 1s);
        newcomer.sync();
        CHECK(newcomer.conflict(both.id));
    }
}

TEST_CASE("Copies of a folder that were apart for weeks merge on the first device that sees both") {
    Fleet fleet(1, RemoteKind::WebDav);
    fleet.actAsFolder();
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s);
    TestDevice& desktop = fleet.addDevice(u"Desktop"_s);
    const DocumentId id = laptop.create(u"one\n\ntwo\n\nthree\n"_s);
    fleet.settle();
    MemoryDav copy;
    copy.restore(fleet.dav());
    const QStringList common = copy.paths();
    desktop.network = [&copy](const HttpRequest& request, const Forward& /*forward*/) {
        return copy.handle(request);
    };
    for (int number = 0; number < 40; ++number) {
        laptop.write(id, u"one %1\n\ntwo\n\nthree\n"_s.arg(number));
        desktop.write(id, u"one\n\ntwo\n\nthree %1\n"_s.arg(number));
        laptop.sync();
        desktop.sync();
        fleet.advanceClocks(number < 20 ? 1s : 24h);
    }
    REQUIRE_FALSE(laptop.history(id).contains("one\n\ntwo\n\nthree\n"_L1));
    for (const QStringList paths = copy.paths(); const QString& path : paths) {
        if (!common.contains(path)) {
            fleet.dav().write(path, copy.read(path));
        }
    }
    laptop.sync();
    CHECK(laptop.body(id) == u"one 39\n\ntwo\n\nthree 39\n"_s);
}

} // namespace
} // namespace satchel::test
