#include "tests/support/catch.h"
#include "tests/support/raw_database.h"
#include "tests/support/two_profiles.h"

namespace satchel::test {
namespace {

TEST_CASE_METHOD(ProxiedProfiles,
                 "D1: A write whose reply is lost makes one note, and no conflict with itself", "[e2e]") {
    const bool keyExpires = GENERATE(false, true);
    QString note = id;
    SECTION("an edit") {
        laptop.write(id, u"first"_s);
    }
    SECTION("a new note") {
        note = laptop.create(u"first"_s);
    }
    SECTION("a deletion") {
        laptop.ok({u"delete"_s, id});
    }
    proxy.rule = onWrites({.replyLost = true});
    CHECK(laptop.sync().code == 3);
    CHECK(applied() == 1);
    laptop.write(note, u"first, and more"_s);
    if (keyExpires) {
        // Eight days pass on both sides.
        RawDatabase(laptop.database())
            .run(u"UPDATE outbox SET first_attempt = first_attempt - 8 * 86400000"_s);
        RawDatabase(server.storage()->address()).run(u"DELETE FROM operations"_s);
    }
    proxy.rule = {};
    syncBoth();
    CHECK(applied() == 2);
    CHECK(phone.show(note) == u"first, and more"_s);
    CHECK(phone.bodies().size() == (note == id ? 1 : 2));
}

TEST_CASE_METHOD(ProxiedProfiles, "D2: An edit of a new note survives the retry of its creation", "[e2e]") {
    const QString note = laptop.create(u"draft"_s);
    proxy.rule = onWrites({.replyLost = true});
    CHECK(laptop.sync().code == 3);
    phone.ok({u"sync"_s});
    phone.write(note, u"improved"_s);
    phone.ok({u"sync"_s});
    proxy.rule = {};
    syncBoth();
    CHECK(laptop.show(note) == u"improved"_s);
    CHECK(phone.show(note) == u"improved"_s);
}

TEST_CASE_METHOD(TwoProfiles, "D3: Two devices that write one note in the same instant both keep their edits",
                 "[e2e]") {
    FaultProxy gate(server.port());
    for (const CliProfile* profile : {&laptop, &phone}) {
        REQUIRE(profile->login(gate.address(), {u"--secrets=file"_s, u"--copy-notes"_s}).code == 0);
    }
    const auto text = [](int top, int bottom) { return u"top %1\n\nbottom %2\n"_s.arg(top).arg(bottom); };
    laptop.write(id, text(0, 0));
    syncBoth();
    for (int round = 1; round <= 100; ++round) {
        laptop.write(id, text(round, round - 1));
        phone.write(id, text(round - 1, round));
        // Both requests are held, and then let go together.
        gate.rule = onWrites({.held = true});
        Daemon first = laptop.start({u"sync"_s});
        Daemon second = phone.start({u"sync"_s});
        waitUntil([&] { return gate.held() == 2; });
        gate.rule = {};
        gate.release();
        REQUIRE(first.wait() == 0);
        REQUIRE(second.wait() == 0);
        syncBoth();
        REQUIRE(laptop.show(id) == text(round, round));
        REQUIRE(phone.show(id) == text(round, round));
    }
}

TEST_CASE_METHOD(ProxiedProfiles, "D5: A proxy's own answers acknowledge, reject and delete nothing",
                 "[e2e]") {
    const FaultProxy elsewhere(server.port());
    const Headers html{{"content-type", "text/html"}};
    const HttpResponse page = GENERATE_COPY(
        HttpResponse{200, html, "<html>Hotel</html>"}, HttpResponse{302}, HttpResponse{404, html, "<html>"},
        HttpResponse{502, html, "<html>"}, HttpResponse{511, html, "<html>"});
    const size_t passedOn = GENERATE(0, 1);
    CAPTURE(page.status, passedOn);
    // Too large for one batch.
    for (const QChar letter : u"ab"_s) {
        laptop.create(QString(1'500'000, letter));
    }
    proxy.rule = [&](const HttpRequest& /*request*/) {
        HttpResponse answer = page;
        answer.headers["location"] = elsewhere.address().toLatin1();
        // The first request only asks for the keys.
        return proxy.requests.size() > passedOn + 1 ? FaultProxy::Fate{.answer = answer} : FaultProxy::Fate();
    };
    const Output failed = laptop.sync();
    CHECK(failed.code == 3);
    CHECK(failed.errors.contains(QString::number(page.status)));
    CHECK_FALSE(failed.errors.contains(u'<'));
    CHECK(laptop.status("pending"_L1) == static_cast<int>(2 - passedOn));
    CHECK(laptop.status("rejected"_L1) == 0);
    CHECK(elsewhere.requests.empty());
    proxy.rule = {};
    syncBoth();
    CHECK(phone.json({u"list"_s}).toArray().size() == 3);
}

TEST_CASE_METHOD(ProxiedProfiles, "D5: Sync resumes by itself when the login page has gone", "[e2e]") {
    proxy.rule = onEverything({.answer = HttpResponse{511, {}, "<html>"}});
    laptop.write(id, u"later"_s);
    Daemon watcher = laptop.start({u"sync"_s, u"--watch"_s});
    watcher.waitForLine(u"A web page answered"_s);
    proxy.rule = {};
    watcher.waitForLine(u"Synced."_s);
    phone.ok({u"sync"_s});
    CHECK(phone.show(id) == u"later"_s);
}

TEST_CASE_METHOD(ProxiedProfiles, "D6: Whatever a proxy does to the ETag header, no write is unconditional",
                 "[e2e]") {
    const QString form = GENERATE(u"W/\"%1\""_s, u"\"%1-gzip\""_s, QString());
    proxy.rule = onEverything({.alterReply = [form](HttpResponse& reply) {
        const QString etag = unquote(reply.headers.take("etag"));
        if (!form.isEmpty()) {
            reply.headers["etag"] = form.arg(etag).toLatin1();
        }
    }});
    for (const QString& body : {u"Meet at one.\n"_s, u"Meet at two.\n"_s}) {
        laptop.write(id, body);
        syncBoth();
        CHECK(phone.show(id) == body);
    }
    phone.write(id, u"Meet at five.\n"_s);
    phone.ok({u"sync"_s});
    laptop.write(id, u"Meet at six.\n"_s);
    CHECK(laptop.sync().code == 4);
    CHECK(laptop.status("conflicts"_L1) == 1);
    CHECK(proxy.count([](const HttpRequest& request) { return request.method == "PUT"; }) == 3);
    CHECK(proxy.count([](const HttpRequest& request) { return request.headers.contains("if-match"); }) == 3);
}

TEST_CASE_METHOD(ProxiedProfiles,
                 "D7: Of 100 notes, one that is too large and one that is malformed hold up no other",
                 "[e2e]") {
    phone.write(id, u"garbled on its way"_s);
    phone.ok({u"sync"_s});
    for (int number = 0; number < 98; ++number) {
        laptop.create(u"note %1"_s.arg(number));
    }
    const QString huge = laptop.create(u"enormous"_s);
    proxy.rule = [](const HttpRequest& request) {
        return request.body.contains("enormous") ? FaultProxy::Fate{.answer = HttpResponse{413}}
                                                 : FaultProxy::Fate{.alterReply = [](HttpResponse& reply) {
                                                       reply.body.replace("garbled on its way", R"(\")");
                                                   }};
    };
    const Output synced = laptop.sync();
    CHECK(synced.code == 4);
    CHECK(synced.out.contains(huge.toLatin1() + " “enormous”"));
    CHECK(synced.out.contains(id.toLatin1() + " “Meet at noon.”"));
    CHECK(laptop.status("state"_L1) == u"rejected"_s);
    CHECK(laptop.show(id) == u"Meet at noon.\n"_s);
    phone.ok({u"sync"_s});
    CHECK(phone.json({u"list"_s}).toArray().size() == 99);

    // It was the journey that spoilt it, so asking again brings the real one.
    proxy.rule = {};
    laptop.ok({u"resolve"_s, id, u"--mine"_s});
    laptop.ok({u"resolve"_s, huge, u"--mine"_s});
    syncBoth();
    CHECK(laptop.show(id) == u"garbled on its way"_s);
    CHECK(phone.show(id) == u"garbled on its way"_s);
}

TEST_CASE_METHOD(TwoProfiles, "D8: A wiped, replaced or restored server deletes and reverts nothing",
                 "[e2e]") {
    QByteArray replacement = server.backUp();
    bool keepsTokens = false;
    SECTION("restored") {
        keepsTokens = true;
    }
    SECTION("wiped") {
        replacement.clear();
    }
    SECTION("replaced") {
        replacement = ServerProcess().backUp();
    }
    laptop.write(id, u"Meet at ten.\n"_s);
    laptop.create(u"from the laptop"_s);
    laptop.ok({u"sync"_s});
    server.restore(replacement);
    if (replacement.isEmpty()) {
        server.addUser(u"ada"_s);
    }
    if (!keepsTokens) {
        CHECK(phone.sync().code == 4);
        phone.signIn(server.address());
        laptop.signIn(server.address());
    }
    phone.write(id, u"Plan\n\nMeet at noon.\n"_s);
    phone.create(u"from the phone"_s);
    phone.ok({u"sync"_s});
    syncBoth();

    const CliProfile tablet;
    tablet.signIn(server.address());
    tablet.ok({u"sync"_s});
    const QStringList all{u"Plan\n\nMeet at ten.\n"_s, u"from the laptop"_s, u"from the phone"_s};
    CHECK(tablet.bodies() == all);
    CHECK(laptop.bodies() == all);
    CHECK(phone.bodies() == all);
}

TEST_CASE_METHOD(ProxiedProfiles,
                 "D13: kill -9 at any moment of saving, sending or pulling loses nothing committed",
                 "[e2e]") {
    // Each run is killed a little later than the one before, until one gets to its end.
    const auto killEverLater = [&](const std::function<Daemon(int)>& start,
                                   const std::function<void(int, bool)>& check) {
        bool finished = false;
        for (int turn = 0; !finished; ++turn) {
            Daemon process = start(turn);
            finished = eventually([&] { return process.hasEnded(); }, 1ms * (turn + turn * turn / 8));
            process.kill();
            REQUIRE(RawDatabase(laptop.database()).run(u"PRAGMA integrity_check"_s) == u"ok"_s);
            check(turn, finished);
        }
    };
    const auto text = [](int turn) { return u"turn %1\n"_s.arg(turn).repeated(50'000); };
    QString last = laptop.show(id);
    killEverLater([&](int turn) { return laptop.start({u"write"_s, id}, text(turn).toUtf8()); },
                  [&](int turn, bool finished) {
                      const QString before = std::exchange(last, laptop.show(id));
                      REQUIRE((last == text(turn) || (last == before && !finished)));
                  });
    killEverLater(
        [&](int turn) {
            laptop.create(u"laptop %1"_s.arg(turn));
            phone.create(u"phone %1"_s.arg(turn));
            phone.ok({u"sync"_s});
            return laptop.start({u"sync"_s});
        },
        [&](int turn, bool /*finished*/) { REQUIRE(laptop.json({u"list"_s}).toArray().size() > turn + 1); });
    syncBoth();
    const QStringList bodies = laptop.bodies();
    CHECK(phone.bodies() == bodies);
    CHECK(bodies.filter(u"laptop"_s).size() == bodies.filter(u"phone"_s).size());
    CHECK(phone.show(id) == last);
}

} // namespace
} // namespace satchel::test
