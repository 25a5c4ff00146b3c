#include "app/backup/profile_maintenance.h"
#include "app/index/search_index.h"
#include "app/search/late_indexing.h"
#include "app/search/title_search.h"
#include "app/service/search_operations.h"
#include "sync/server/storage/quota.h"
#include "sync/store/document.h"
#include "sync/store/graph_cuts.h"
#include "sync/store/remote_index.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

// Many notes, and many saves.
namespace satchel::test {
namespace {

void createTitled(TestDevice& device, int notes, qsizetype length = 0) {
    device.change([&](StoreTransaction& store) {
        for (int note = 0; note < notes; ++note) {
            Library(store).create(
                {u"Title%1x"_s.arg(note), u"word%1x common "_s.arg(note).leftJustified(length, u'.')});
        }
    });
}

size_t countFound(TestDevice& device, const QString& typed) {
    return must(device.store().read([&](StoreTransaction& store) {
               return searchIds(store, SearchQuery(typed), SearchIn::Notes, noLimit);
           }))
        .size();
}

TEST_CASE("Notes that come in bulk wait for the index, and are found by title and for replacing meanwhile") {
    Fleet fleet;
    TestDevice& device = fleet.addDevice(u"Laptop"_s);
    createTitled(device, 120);
    REQUIRE(device.change([](StoreTransaction& store) { return SearchIndex(store.sql).isBehind(); }));
    const auto titled =
        device.change([](StoreTransaction& store) { return searchTitles(store.sql, u"title77"_s, 9); });
    REQUIRE(titled.size() == 1);
    const auto replacement =
        must(Replacement::make(u"word77x"_s, {}, Replacement::Syntax::Plain, Qt::CaseSensitive));
    size_t previewed = 0;
    for (std::optional from = SearchCursor(); from;) {
        const auto found = device.change(op::previewReplacement(replacement, *from).read);
        previewed += found.rows.size();
        from = found.next;
    }
    CHECK(previewed == 1);

    const auto prepared =
        device.change([](StoreTransaction& store) { return SearchIndex::prepare(store, 200); });
    device.write(titled.front().id, u"changed meanwhile"_s);
    device.change([&](StoreTransaction& store) { SearchIndex(store.sql).add(prepared); });
    must(indexLate(device.store(), Progress()));
    CHECK(countFound(device, u"common"_s) == 119);
    CHECK(countFound(device, u"meanwhile"_s) == 1);
    CHECK(countFound(device, u"word77x"_s) == 0);
}

TEST_CASE("The database gives back the pages that it no longer uses") {
    Fleet fleet;
    TestDevice& device = fleet.addDevice(u"Laptop"_s);
    const DocumentId note = device.create(u"stays"_s);
    const auto countPages = [&device] {
        return device.change(
            [](StoreTransaction& store) { return *store.sql.value<int>("PRAGMA page_count"); });
    };
    const int before = countPages();
    device.change([](StoreTransaction& store) {
        store.sql.run("CREATE TABLE filler AS SELECT zeroblob(8000000)");
        store.sql.run("DROP TABLE filler");
    });
    REQUIRE(countPages() > before + 1900);
    must(releaseFreePages(device.store()));
    CHECK(countPages() < before + 300);
    CHECK(device.body(note) == "stays"_L1);
}

TEST_CASE("A burst of typing in a note of the usual size is not held back") {
    QString body(2000, u'.');
    TwoDevices both(body);
    both.laptop.pace.emplace(both.laptop.clock);
    both.laptop.requests.clear();
    constexpr size_t saves = 120;
    for (size_t save = 0; save < saves; ++save) {
        both.fleet.advanceClocks(333ms);
        both.laptop.type(both.id, body += u'x');
        both.laptop.sync(Round::Delays::Honour);
    }
    CHECK(both.laptop.writes().size() == saves);
}

TEST_CASE("A new device gets the newest notes before the others") {
    Fleet fleet(1, GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s);
    createTitled(laptop, 700, 15'000);
    fleet.settle();
    fleet.advanceClocks(1h);
    const DocumentId newest = laptop.create(u"newest"_s);
    fleet.settle();
    TestDevice& phone = fleet.addDevice(u"Phone"_s);
    phone.network = [&](const HttpRequest& request, const Forward& forward) -> Result<HttpResponse> {
        return phone.bodies().isEmpty() ? forward(request) : offline()(request, forward);
    };
    phone.sync();
    CHECK(phone.note(newest));
    CHECK(phone.bodies().size() < 200);
    phone.network = {};
    fleet.settle();
    CHECK(phone.bodies() == laptop.bodies());
}

TEST_CASE("A large upload loses nothing and repeats nothing, whichever of its replies is lost") {
    const int lost = GENERATE(0, 1, 2, 3);
    Fleet fleet;
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s);
    createTitled(laptop, 1300);
    laptop.network = [lost, writes = 0](const HttpRequest& request, const Forward& forward) mutable {
        return isWrite(request) && ++writes == lost ? losingWriteReplies()(request, forward)
                                                    : forward(request);
    };
    laptop.sync();
    laptop.network = {};
    laptop.sync();
    CHECK(laptop.status().state == SyncState::Synced);
    CHECK(fleet.commits() == 1300);
    CHECK(fleet.bodiesOnRemote().size() == 1300);
}

TEST_CASE("A note that is erased while its batch waits behind another is not sent") {
    Fleet fleet;
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s);
    createTitled(laptop, 650);
    const DocumentId note = laptop.create(u"secret"_s);
    SteppedRound round(laptop.store(), laptop.token, laptop.flusher, Round::Delays::Cancel);
    while (!isWrite(round.request().value())) {
        round.answer(fleet.handle(*round.request()));
    }
    round.finishUpload();
    REQUIRE(laptop.entry(note)->state == EntryState::Frozen);
    laptop.erase(note);
    while (round.request()) {
        CHECK_FALSE(round.request()->body.contains("secret"));
        round.answer(fleet.handle(*round.request()));
    }
    CHECK(fleet.bodiesOnRemote().size() == 650);
}

TEST_CASE("Unbroken typing is sent at a pace that suits its note, and a key after a pause at once") {
    QString body(20'000, u'.');
    TwoDevices both(body);
    must(both.laptop.encrypt());
    both.laptop.sync();
    both.laptop.pace.emplace(both.laptop.clock);
    const auto sentBySaves = [&](int saves) {
        both.laptop.requests.clear();
        for (int save = 0; save < saves; ++save) {
            both.fleet.advanceClocks(200ms);
            body[save] = body[save] == u'x' ? u'y' : u'x';
            both.laptop.type(both.id, body);
            both.laptop.sync(Round::Delays::Honour);
        }
        return both.laptop.writes().size();
    };
    CHECK(sentBySaves(5) == 5);
    sentBySaves(50);
    const size_t inAMinute = sentBySaves(300);
    CHECK(inAMinute >= 12);
    CHECK(inAMinute <= 17);
    both.fleet.advanceClocks(5s);
    CHECK(sentBySaves(1) == 1);
}

// A note with a long past, of which the tablet has seen only the start.
struct LongPast : TwoDevices {
    explicit LongPast(RemoteKind kind) : TwoDevices(u"one\n\ntwo\n"_s, kind) {
        tablet.sync();
        fleet.sweepServer();
        typeOn();
        for (int year = 0; year < 2; ++year) {
            fleet.advanceClocks(GraphCuts::age + 24h);
            typeOn();
            for (TestDevice* device : {&laptop, &phone}) {
                fleet.advanceClocks(2h);
                must(ageHistories(device->store()));
            }
            fleet.sweepServer();
            syncBoth();
        }
    }
    // As if each save had been sent.
    void typeOn() {
        for (int part = 0; part < 14; ++part) {
            laptop.change([this](StoreTransaction& store) {
                for (int save = 0; save < 90; ++save) {
                    Library library(store);
                    library.save(id, library.head(id), {{}, u"one %1\n\ntwo\n"_s.arg(++saves)},
                                 Origin::Typing);
                }
            });
            laptop.sync();
        }
        syncBoth();
    }
    void syncBoth() {
        for (int pass = 0; pass < 4; ++pass) {
            laptop.sync();
            phone.sync();
        }
    }
    size_t nodesOn(TestDevice& device) const {
        return device.change([this](StoreTransaction& store) { return GraphCuts(store).nodesOf(id).size(); });
    }

    TestDevice& tablet = fleet.addDevice(u"Tablet"_s);
    int saves = 0;
};

TEST_CASE("The graph forgets what is over a year old, on the devices and on the remote", "[api]") {
    LongPast past(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    TestDevice& newcomer = past.fleet.addDevice(u"New"_s);
    newcomer.sync();
    CHECK(newcomer.body(past.id) == past.laptop.body(past.id));
    CHECK(past.nodesOn(past.laptop) < 1400);
    // It cuts at the version that it read last of that day, which need not be the last one.
    CHECK(past.nodesOn(past.phone) < 1700);
    CHECK(past.nodesOn(newcomer) < (past.fleet.kind() == RemoteKind::Server ? 2600 : 1400));
    CHECK(past.laptop.history(past.id).contains(u"one 1260\n\ntwo\n"_s));

    past.laptop.write(past.id, u"ONE\n\ntwo\n"_s);
    past.phone.write(past.id, past.phone.body(past.id).replace(u"two"_s, u"TWO"_s));
    past.syncBoth();
    newcomer.sync();
    for (TestDevice* device : {&past.laptop, &past.phone, &newcomer}) {
        CHECK(device->body(past.id) == "ONE\n\nTWO\n"_L1);
        CHECK(device->status().state == SyncState::Synced);
    }
}

TEST_CASE("A backup from before the cut takes an erasure") {
    LongPast past(RemoteKind::Server);
    past.laptop.erase(past.id);
    const DocumentCopy erased =
        past.laptop.change([&](StoreTransaction& store) { return Document(store, past.id).copy(); });
    // The tablet's profile is as old as such a backup.
    past.tablet.change([&](StoreTransaction& store) { Document(store, past.id).adopt(erased); });
    CHECK_FALSE(past.tablet.note(past.id));
    CHECK_FALSE(past.tablet.history(past.id).join(u' ').contains("two"_L1));
    past.syncBoth();
    past.tablet.sync();
    CHECK(past.tablet.status().state == SyncState::Synced);
    CHECK(past.fleet.bodiesOnRemote().isEmpty());
}

TEST_CASE("A device that stands before the cut keeps its edit, and is asked") {
    LongPast past(GENERATE(RemoteKind::Server, RemoteKind::WebDav));
    past.tablet.write(past.id, u"one\n\ntwo, found in a drawer\n"_s);
    past.tablet.sync();
    past.fleet.advanceClocks(earlyRevisionPatience + 1h);
    past.tablet.sync();
    const auto conflict = past.tablet.conflict(past.id);
    REQUIRE(conflict);
    CHECK(textOf(conflict->mine.content).body.contains("drawer"_L1));
    CHECK(textOf(conflict->theirs.content).body == past.laptop.body(past.id));
    past.tablet.resolve(past.id, Resolution::Merge, u"both"_s);
    past.fleet.settle();
    CHECK(past.phone.body(past.id) == "both"_L1);
}

} // namespace
} // namespace satchel::test
