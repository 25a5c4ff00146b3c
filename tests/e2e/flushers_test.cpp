#include "sync/store/outbox.h"
#include "tests/support/catch.h"
#include "tests/support/raw_database.h"
#include "tests/support/two_profiles.h"

#include <csignal>

namespace satchel::test {
namespace {

bool isLongPoll(const HttpRequest& request) {
    return request.target.contains("wait=");
}

// `sync --watch` leads on the laptop, and has a write in flight. The app runs beside it with no window.
struct Flushers : ProxiedProfiles {
    Flushers() {
        leader.waitForLine(u"Synced."_s);
        const RawDatabase raw(laptop.database());
        app.emplace(builtProgram(u"satchel"_s),
                    QStringList{u"--background"_s, u"--profile"_s, laptop.path()});
        waitUntil([&] { return raw.run(u"SELECT served FROM tickets"_s).toInt() > 0; });
        proxy.rule = onWrites({.held = true});
        laptop.write(id, u"in flight"_s);
        waitUntil([&] { return proxy.held() == 1; });
        proxy.rule = {};
    }

    void checkAppliedOnce() {
        proxy.release();
        waitUntil([&] { return proxy.writeReplies.size() == 2; });
        CHECK(applied() == 1);
        phone.ok({u"sync"_s});
        CHECK(phone.bodies() == QStringList{u"in flight"_s});
    }

    Daemon leader = laptop.start({u"sync"_s, u"--watch"_s});
    std::optional<Daemon> app;
};

TEST_CASE_METHOD(Flushers, "D4: Others step aside, and `sync` reports the leader's round", "[e2e]") {
    const RawDatabase raw(laptop.database());
    const int issued = raw.run(u"SELECT issued FROM tickets"_s).toInt();
    Daemon asker = laptop.start({u"sync"_s});
    waitUntil([&] { return raw.run(u"SELECT urgent FROM tickets"_s).toInt() >= std::max(issued, 2); });
    CHECK_FALSE(asker.hasEnded());
    proxy.release();
    CHECK(asker.wait() == 0);
    CHECK(proxy.writeReplies.size() == 1);

    server.kill();
    const Output failed = laptop.sync();
    CHECK(failed.code == 3);
    CHECK(failed.errors.contains("502"_L1));
}

TEST_CASE_METHOD(Flushers,
                 "D4: After the leader is killed, the next takes over without waiting for its lease",
                 "[e2e]") {
    leader.kill();
    CHECK(eventually([&] { return applied() == 1; }, leaseTime / 2));
    checkAppliedOnce();
}

#ifndef Q_OS_WIN
TEST_CASE_METHOD(Flushers, "D4: After the leader is stopped, another flushes once the lease has run out",
                 "[e2e][lease]") {
    const auto process = static_cast<pid_t>(leader.process().processId());
    REQUIRE(::kill(process, SIGSTOP) == 0);
    Daemon asker = laptop.start({u"sync"_s});
    CHECK(eventually([&] { return applied() == 1; }, leaseTime * 3 / 2));
    asker.wait();
    REQUIRE(::kill(process, SIGCONT) == 0);
    checkAppliedOnce();
    laptop.write(id, u"afterwards"_s);
    syncBoth();
    CHECK(phone.show(id) == u"afterwards"_s);
    CHECK(applied() == 2);
}
#endif

TEST_CASE_METHOD(ProxiedProfiles, "Any number of requests during a round cause exactly one more", "[e2e]") {
    proxy.rule = onEverything({.held = true});
    const Daemon leader = laptop.start({u"sync"_s, u"--watch"_s});
    waitUntil([&] { return proxy.held() == 1; });
    proxy.rule = {};
    std::array askers{laptop.start({u"sync"_s}), laptop.start({u"sync"_s}), laptop.start({u"sync"_s})};
    const RawDatabase raw(laptop.database());
    waitUntil([&] { return raw.run(u"SELECT issued FROM tickets"_s) == 3; });
    phone.write(id, u"only a later round would be sure of this"_s);
    phone.ok({u"sync"_s});
    proxy.release();
    for (Daemon& asker : askers) {
        CHECK(asker.wait() == 0);
    }
    waitUntil([&] { return proxy.count(isLongPoll) == 1; });
    CHECK(proxy.requests.size() == 3);
}

TEST_CASE_METHOD(ProxiedProfiles, "--watch sends other commands' edits, and receives other devices'",
                 "[e2e]") {
    Daemon watcher = laptop.start({u"sync"_s, u"--watch"_s});
    watcher.waitForLine(u"Synced."_s);
    laptop.write(id, u"from the laptop"_s);
    waitUntil([&] { return applied() == 1; });
    phone.ok({u"sync"_s});
    phone.write(id, phone.show(id) + u", and back"_s);
    phone.ok({u"sync"_s});
    CHECK(eventually([&] { return laptop.show(id) == "from the laptop, and back"_L1; }));
}

TEST_CASE_METHOD(ProxiedProfiles,
                 "Where long-polls do not get through, the feed is polled, and not in a loop",
                 "[e2e][lease]") {
    proxy.rule = [](const HttpRequest& request) {
        return isLongPoll(request) ? FaultProxy::Fate{.answer = HttpResponse{504}} : FaultProxy::Fate();
    };
    const Daemon watcher = laptop.start({u"sync"_s, u"--watch"_s});
    waitUntil([&] { return proxy.count(isLongPoll) == 2; });
    phone.write(id, u"news"_s);
    phone.ok({u"sync"_s});
    CHECK(eventually([&] { return proxy.count(isLongPoll) == 3; }, 60s));
    CHECK(laptop.show(id) == u"news"_s);
    CHECK(proxy.requests.size() == 6);
}

} // namespace
} // namespace satchel::test
