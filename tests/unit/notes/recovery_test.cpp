#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

TEST_CASE_METHOD(TwoDevices, "A wiped server gets everything again after a new sign-in") {
    laptop.create(u"only on the laptop"_s);
    laptop.sync();
    fleet.restoreServer({});
    CHECK(laptop.sync().lastOutcome == SyncOutcome::SignedOut);
    phone.signIn(u"ada"_s);
    laptop.signIn(u"ada"_s);
    TestDevice& tablet = fleet.addDevice(u"Tablet"_s);
    fleet.settle();
    const QStringList all{u"Meet at noon on Friday.\n"_s, u"only on the laptop"_s};
    CHECK(tablet.bodies() == all);
    CHECK(phone.bodies() == all);
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices,
                 "A server restored from an old backup reverts nothing, even if written to since") {
    const QByteArray backup = fleet.backUpServer();
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    laptop.create(u"lost with the restore"_s);
    laptop.sync();
    fleet.restoreServer(backup);
    // The server's sequence numbers pass the laptop's again; only the stamps differ.
    phone.write(id, u"Meet at noon on Monday.\n"_s);
    phone.create(u"new 1"_s);
    phone.create(u"new 2"_s);
    phone.sync();

    TestDevice& tablet = fleet.addDevice(u"Tablet"_s);
    fleet.settle();
    CHECK(tablet.bodies() ==
          QStringList{u"Meet at ten on Monday.\n"_s, u"lost with the restore"_s, u"new 1"_s, u"new 2"_s});
    CHECK(laptop.bodies() == tablet.bodies());
    CHECK(phone.bodies() == tablet.bodies());
}

TEST_CASE_METHOD(TwoDevices, "D9: A copied profile and its original both keep their edits") {
    laptop.write(id, u"Meet at noon on Friday. Bring tea.\n"_s);
    if (GENERATE(false, true)) {
        laptop.network = offline();
        laptop.sync();
        laptop.network = {};
    }
    TestDevice& copy = fleet.addDevice(u"Copy"_s);
    copy.restore(laptop.backUp());
    laptop.write(id, u"Meet at ten on Friday. Bring tea.\n"_s);
    copy.write(id, u"Meet at noon on Friday. Bring cake.\n"_s);
    fleet.settle();
    CHECK(phone.bodies() == QStringList{u"Meet at ten on Friday. Bring cake.\n"_s});
}

TEST_CASE_METHOD(TwoDevices, "D10: Wrong clocks order nothing") {
    laptop.clock.skew = 24h * 365 * 30;
    phone.clock.skew = -24h * 365 * 60;
    laptop.write(id, u"first"_s);
    fleet.settle();
    phone.write(id, u"second"_s);
    fleet.settle();
    CHECK(laptop.body(id) == u"second"_s);
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "D9: A profile restored from an old backup gets its own later edits back") {
    const QByteArray backup = laptop.backUp();
    laptop.write(id, u"Meet at ten on Friday.\n"_s);
    laptop.create(u"after the backup"_s);
    laptop.sync();
    laptop.restore(backup);
    laptop.write(id, u"Meet at noon on Monday.\n"_s);
    fleet.settle();
    CHECK(laptop.bodies() == QStringList{u"Meet at ten on Monday.\n"_s, u"after the backup"_s});
    CHECK(phone.bodies() == laptop.bodies());
}

TEST_CASE_METHOD(TwoDevices, "D10: A clock that steps during a back-off stops no retry, and odd dates sync") {
    laptop.clock.skew = GENERATE(-24h * (365 * 56 + 120), 24h * 365 * 24);
    const DocumentId dated = laptop.create(u"dated 1969 or 2050"_s);
    laptop.network = answeringWrites({500});
    laptop.sync();
    REQUIRE(laptop.sync().nextDue > 0s);
    laptop.network = {};
    laptop.clock.skew += GENERATE(as<Duration>(), -24h * 365, -10min, 24h);
    // The service's timer runs on a clock that cannot be set.
    for (int timers = 0; const auto due = laptop.sync(Round::Delays::Honour).nextDue; ++timers) {
        REQUIRE(timers < 2);
        laptop.clock.advance(*due);
    }
    phone.sync();
    CHECK(phone.note(dated)->created() == laptop.note(dated)->created());
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "A reply for the former account is ignored") {
    phone.create(u"Ada's"_s);
    phone.sync();
    laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        HttpResponse response = forward(request);
        laptop.signIn(u"bob"_s);
        return response;
    };
    CHECK(laptop.sync().lastOutcome == SyncOutcome::Untried);
    CHECK(laptop.requests.size() == 1);
    CHECK(laptop.bodies().size() == 1);
}

} // namespace
} // namespace satchel::test
