#include "app/library/library.h"
#include "sync/engine/backoff.h"
#include "sync/support/json.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"
#include "tests/support/raw_database.h"

namespace satchel::test {
namespace {

void createMany(TestDevice& device, int count, const QString& padding = {}) {
    must(device.store().write([&](StoreTransaction& store) {
        for (int number = 0; number < count; ++number) {
            Library(store).create({{}, u"note %1"_s.arg(number) + padding});
        }
    }));
}

TEST_CASE_METHOD(TwoDevices, "A document and its outbox entry are written together or not at all") {
    RawDatabase(laptop.databasePath()).breakSaving();
    CHECK_FALSE(
        laptop.store().write([&](StoreTransaction& store) { Library(store).writeBody(id, u"half"_s); }));
    CHECK(laptop.body(id) == u"Meet at noon on Friday.\n"_s);
    CHECK_FALSE(laptop.history(id).contains(u"half"_s));
}

TEST_CASE("Notes written before any account exists are sent at the first sign-in") {
    Fleet fleet;
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s, {});
    laptop.create(u"early"_s);
    CHECK(laptop.status().state == SyncState::LocalOnly);
    laptop.signIn(u"ada"_s);
    CHECK(laptop.status().state == SyncState::Waiting);
    TestDevice& phone = fleet.addDevice(u"Phone"_s);
    fleet.settle();
    CHECK(phone.bodies() == QStringList{u"early"_s});
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "Edits fold into an entry that was never attempted") {
    for (const QString& body : {u"a"_s, u"ab"_s, u"abc"_s}) {
        laptop.write(id, body);
    }
    CHECK(laptop.status().counts.pending == 1);
    CHECK_FALSE(laptop.entry(id)->operation);
    fleet.settle();
    CHECK(laptop.writes().size() == 1);
    CHECK(phone.body(id) == u"abc"_s);
}

TEST_CASE_METHOD(TwoDevices, "Every write is conditional, keyed, and names its user") {
    laptop.write(id, u"changed"_s);
    laptop.sync();
    laptop.create(u"new"_s);
    laptop.sync();
    laptop.write(id, u"again"_s);
    laptop.create(u"newer"_s);
    laptop.sync();
    const auto writes = laptop.writes();
    REQUIRE(writes.size() == 3);
    CHECK(writes[0].headers["if-match"].startsWith("\"1-"));
    CHECK(writes[1].headers["if-none-match"] == "*");
    CHECK(OperationId::parse(unquote(writes[0].headers["idempotency-key"])));
    CHECK(writes[0].headers["idempotency-key"] != writes[1].headers["idempotency-key"]);
    CHECK(writes[0].headers["satchel-user"] == "ada");
    const QJsonArray batch = parseObject(writes[2].body)->value("operations"_L1).toArray();
    CHECK(batch[0]["ifMatch"_L1].toString().startsWith("2-"_L1));
    CHECK(batch[1]["ifNoneMatch"_L1] == u"*"_s);
    CHECK(OperationId::parse(batch[1]["key"_L1].toString()));
}

TEST_CASE_METHOD(TwoDevices, "A frozen write that the disk has spoilt is made anew") {
    laptop.write(id, u"kept"_s);
    laptop.network = GENERATE(offline(), losingWriteReplies());
    laptop.sync();
    REQUIRE(laptop.change([](StoreTransaction& store) {
        return store.sql.run("UPDATE outbox SET envelope = ?", QByteArray("{spoilt"));
    }) == 1);
    laptop.network = {};
    fleet.settle();
    CHECK(phone.body(id) == u"kept"_s);
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "A retry repeats the frozen key and bytes, and later edits go behind it") {
    laptop.write(id, u"first"_s);
    SECTION("after a lost reply") {
        laptop.network = losingWriteReplies();
    }
    SECTION("after a crash between sending and hearing") {
        laptop.network = [](const HttpRequest& request, const Forward& forward) -> HttpResponse {
            forward(request);
            throw TestDevice::Crash();
        };
    }
    laptop.sync();
    laptop.write(id, u"first, then second"_s);
    laptop.restart();
    laptop.network = {};
    fleet.settle();

    const auto writes = laptop.writes();
    REQUIRE(writes.size() == 3);
    CHECK(writes[1].headers["idempotency-key"] == writes[0].headers["idempotency-key"]);
    CHECK(writes[1].body == writes[0].body);
    CHECK(writes[2].headers["idempotency-key"] != writes[0].headers["idempotency-key"]);
    CHECK(fleet.commits() == 3);
    CHECK(phone.bodies() == QStringList{u"first, then second"_s});
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "An acknowledgement clears only what its request carried") {
    laptop.write(id, u"sent"_s);
    laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        if (laptop.requests.size() > 1) {
            throw TestDevice::Crash();
        }
        laptop.write(id, u"typed while it travelled"_s);
        return forward(request);
    };
    laptop.sync();
    CHECK(laptop.entry(id)->state == EntryState::Open);
    laptop.network = {};
    fleet.settle();
    CHECK(phone.body(id) == u"typed while it travelled"_s);
}

TEST_CASE_METHOD(TwoDevices, "A replayed acknowledgement does not undo what another device wrote since") {
    const DocumentId fresh = laptop.create(u"draft"_s);
    laptop.network = losingWriteReplies();
    laptop.sync();
    phone.sync();
    phone.write(fresh, u"draft, improved"_s);
    phone.sync();
    laptop.network = {};
    laptop.sync();
    CHECK(laptop.body(fresh) == u"draft, improved"_s);

    laptop.requests.clear();
    laptop.write(fresh, u"final"_s);
    fleet.settle();
    CHECK(laptop.writes().size() == 1);
    CHECK(phone.body(fresh) == u"final"_s);
}

TEST_CASE_METHOD(TwoDevices, "A key near its expiry is not replayed: the document is read first") {
    laptop.write(id, u"sent long ago"_s);
    laptop.network = GENERATE(losingWriteReplies(), offline());
    laptop.sync();
    const QByteArray oldKey = laptop.writes().front().headers["idempotency-key"];
    laptop.write(id, u"typed since"_s);
    fleet.advanceClocks(api::keyLifetime - 1h);
    laptop.network = {};
    laptop.requests.clear();
    fleet.settle();
    REQUIRE(laptop.writes().size() == 1);
    CHECK(laptop.writes().front().headers["idempotency-key"] != oldKey);
    CHECK(phone.bodies() == QStringList{u"typed since"_s});
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices,
                 "Entries go oldest first, in bounded batches, and their echo is not downloaded") {
    createMany(laptop, 600);
    qsizetype received = 0;
    laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        HttpResponse response = forward(request);
        received += isWrite(request) ? 0 : response.body.size();
        return response;
    };
    laptop.sync();
    const auto writes = laptop.writes();
    REQUIRE(writes.size() == 2);
    CHECK(writes[0].body.contains("note 511"));
    CHECK_FALSE(writes[0].body.contains("note 512"));
    CHECK(received < 200);
    phone.sync();
    CHECK(phone.bodies() == laptop.bodies());

    laptop.requests.clear();
    createMany(laptop, 5, QString(900'000, u'x'));
    laptop.sync();
    CHECK(laptop.writes().size() == 3);
}

TEST_CASE_METHOD(TwoDevices, "Ancestry arrives whole when the feed takes several pages") {
    laptop.write(id, u"second"_s);
    laptop.sync();
    laptop.write(id, u"third"_s);
    laptop.sync();
    createMany(laptop, 600);
    laptop.sync();
    laptop.write(id, u"fourth"_s);
    laptop.sync();
    phone.sync();
    CHECK(phone.body(id) == u"fourth"_s);
    CHECK(phone.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "A pull that is cut off keeps its whole pages, and does not pass for synced") {
    createMany(laptop, 600);
    laptop.sync();
    phone.network = [&](const HttpRequest& request, const Forward& forward) {
        return phone.requests.size() > 1 ? throw TestDevice::Crash() : forward(request);
    };
    phone.sync();
    CHECK(phone.bodies().size() == 501);
    CHECK(phone.status().state == SyncState::Waiting);
    phone.network = {};
    phone.sync();
    CHECK(phone.bodies().size() == 601);
}

TEST_CASE_METHOD(TwoDevices, "An edit made while a page travels is merged with it") {
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    phone.sync();
    laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        if (laptop.requests.size() == 1) {
            laptop.write(id, u"Meet at ten on Friday.\n"_s);
        }
        return forward(request);
    };
    laptop.sync();
    phone.sync();
    CHECK(phone.body(id) == u"Meet at ten on Monday.\n"_s);
}

TEST_CASE_METHOD(TwoDevices,
                 "A leased entry is left to its flusher, who cannot finish it once it is taken over") {
    laptop.write(id, u"once"_s);
    SteppedRound hung(laptop.store(), laptop.token, FlusherId::generate(fleet.random()),
                      Round::Delays::Honour);
    const HttpResponse lateReply = fleet.handle(*hung.request());
    CHECK(laptop.sync().nextDue == leaseTime);
    CHECK(laptop.writes().empty());

    laptop.clock.advance(leaseTime);
    laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        if (isWrite(request)) {
            hung.answer(lateReply);
            CHECK(laptop.entry(id));
        }
        return forward(request);
    };
    laptop.sync();
    CHECK(laptop.writes().size() == 1);
    CHECK_FALSE(laptop.entry(id));
    CHECK(fleet.commits() == 2);
}

TEST_CASE_METHOD(TwoDevices, "The log is bounded, and rounds that end alike share a line") {
    const auto lines = [&] {
        return must(laptop.store().read([](StoreTransaction& store) { return readLog(store.sql); }));
    };
    laptop.network = offline();
    laptop.sync();
    laptop.sync();
    CHECK(lines().back().rounds == 2);
    for (int hour = 0; hour < maxLogLines + 10; ++hour) {
        laptop.clock.advance(1h);
        laptop.sync();
    }
    CHECK(lines().size() == maxLogLines);
    CHECK(lines().back().last == laptop.clock.now());
}

TEST_CASE_METHOD(TwoDevices, "A flush stops at its budget, and the next goes on") {
    createMany(laptop, 600);
    laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        laptop.clock.advance(flushBudget);
        return forward(request);
    };
    CHECK(laptop.sync().lastOutcome == SyncOutcome::Untried);
    CHECK(laptop.status().counts.pending == 88);
    laptop.network = {};
    laptop.sync();
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "A round with nothing to do makes one request and writes nothing") {
    const RawDatabase raw(laptop.databasePath());
    const QVariant before = raw.run(u"PRAGMA data_version"_s);
    CHECK(laptop.sync().lastOutcome == SyncOutcome::Reached);
    CHECK(laptop.requests.size() == 1);
    CHECK(raw.run(u"PRAGMA data_version"_s) == before);
}

TEST_CASE("Back-off doubles from 5 s to 5 min, with jitter, and honours Retry-After") {
    QRandomGenerator random(1);
    for (const auto& [failures, full] :
         std::map<int, Duration>{{1, 5s}, {2, 10s}, {6, 160s}, {7, 5min}, {1000, 5min}}) {
        std::set<Duration> delays;
        for (int sample = 0; sample < 50; ++sample) {
            delays.insert(backoffDelay(failures, std::nullopt, random));
        }
        CHECK(delays.size() > 10);
        CHECK(*delays.begin() >= full * 4 / 5);
        CHECK(*delays.rbegin() <= full);
    }
    CHECK(backoffDelay(1, 10min, random) == 10min);
    CHECK(backoffDelay(1, 1000h, random) == 1h);
}

} // namespace
} // namespace satchel::test
