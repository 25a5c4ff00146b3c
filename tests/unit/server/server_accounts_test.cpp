#include "sync/server/storage/sign_in_limits.h"
#include "tests/support/api_client.h"
#include "tests/support/catch.h"
#include "tests/support/raw_database.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace satchel::test {
namespace {

struct Limited : ApiClient {
    void setQuota(std::optional<qint64> bytes) {
        changeAccounts([&](server::Accounts accounts) { accounts.setQuota(u"ada"_s, bytes); });
    }
    qint64 used() { return json(send("GET", "usage")).value("usedBytes"_L1).toInteger(); }
    void limitDisk(bool isFull) {
        if (testedDialect() == Dialect::Sqlite) {
            must(fleet.serverDatabase().read([&](Transaction& sql) {
                sql.run(isFull ? Sql("PRAGMA max_page_count = 1") : Sql("PRAGMA max_page_count = 100000"));
            }));
            return;
        }
        RawDatabase(fleet.serverStorage().address())
            .run(isFull ? uR"(
            CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER refusal BEFORE INSERT ON documents EXECUTE FUNCTION refuse())"_s
                        : u"DROP TRIGGER refusal ON documents"_s);
    }
};

TEST_CASE_METHOD(Limited,
                 "A quota refuses what would pass it, stores no such result, and lets a write shrink",
                 "[api]") {
    setQuota(10'000);
    const QByteArray etag = create("first", envelope(QString(6000, u'x'))).headers["etag"];
    CHECK(used() > 6000);
    CHECK(used() < 6500);
    const QByteArray larger = envelope(QString(12'000, u'x'));
    CHECK(parseProblem(json(update("larger", etag, larger))) == Problem::QuotaExceeded);
    CHECK(putChunk("b/0", noise(5000)).status == 507);
    CHECK(send("GET", "blobs/b/0").status == 404);

    setQuota(std::nullopt);
    const HttpResponse grown = update("larger", etag, larger);
    CHECK(grown.status == 200);
    setQuota(100);
    CHECK(update("larger", etag, larger).headers.contains("idempotent-replayed"));
    CHECK(update("smaller", grown.headers["etag"], envelope(u"x"_s)).status == 200);
    CHECK(used() < 500);
}

TEST_CASE_METHOD(Limited, "A removed attachment gives its room back at once, up to the quota", "[api]") {
    setQuota(10'000);
    QByteArray etag = create("first", envelope({})).headers["etag"];
    const auto attachAndRemove = [&](const QByteArray& blob) {
        const int status = putChunk(blob + "/0", noise(8000)).status;
        etag = update(blob, etag, envelope({}, {{QString::fromLatin1(blob)}})).headers["etag"];
        etag = update(blob + '-', etag, envelope({})).headers["etag"];
        return status;
    };
    CHECK(attachAndRemove("a") == 200);
    CHECK(used() < 1000);
    CHECK(attachAndRemove("b") == 200);
    CHECK(attachAndRemove("c") == 507);

    fleet.advanceClocks(std::chrono::days(91));
    fleet.sweepServer();
    const qint64 before = used();
    CHECK(before < 1000);
    putChunk("d/0", noise(3000));
    putChunk("d/0", noise(2000));
    CHECK(used() == before + 2000);
    send("POST", "unwanted-blobs", {}, R"({"blobs":["d"]})");
    CHECK(used() == before);
}

TEST_CASE_METHOD(Limited, "A removed attachment is not taken back once its room has been used", "[api]") {
    setQuota(10'000);
    putChunk("a/0", noise(8000));
    QByteArray etag = create("named", envelope({}, {{u"a"_s}})).headers["etag"];
    etag = update("removed", etag, envelope({})).headers["etag"];
    CHECK(putChunk("b/0", noise(8000)).status == 200);
    CHECK(update("back", etag, envelope({}, {{u"a"_s}, {u"b"_s}})).status == 507);
    CHECK(used() <= 10'000);
}

TEST_CASE_METHOD(Limited, "A write that grows has to fit with its entry in the graph", "[api]") {
    const QByteArray body = envelope(QString(1000, u'x'));
    setQuota(body.size() + 1);
    CHECK(create("first", body).status == 507);
    setQuota(body.size() + 32);
    CHECK(create("first", body).status == 201);
    CHECK(used() == body.size() + 32);
}

TEST_CASE_METHOD(Limited, "With a full quota, edits wait with the reason, and the rest of sync goes on",
                 "[api]") {
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s);
    TestDevice& phone = fleet.addDevice(u"Phone"_s);
    const DocumentId old = laptop.create(QString(8000, u'o'));
    fleet.settle();
    setQuota(10'000);

    const DocumentId large = laptop.create(QString(5000, u'n'));
    phone.create(u"From the phone"_s);
    fleet.settle();
    CHECK(laptop.bodies().contains(u"From the phone"_s));
    CHECK(laptop.status().stalled);
    CHECK(laptop.status().counts.pending == 1);
    CHECK(laptop.status().lastError.contains("space on the server is used up"_L1));

    SECTION("until room is made") {
        laptop.setTrashed(old, true);
        laptop.emptyTrash();
    }
    SECTION("until the note is shortened") {
        laptop.write(large, u"Shorter"_s);
    }
    SECTION("until the quota is raised") {
        setQuota(20'000);
    }
    fleet.settle();
    CHECK(phone.body(large) == laptop.body(large));
    CHECK_FALSE(laptop.status().stalled);
    CHECK(laptop.status().counts.unsent() == 0);
}

TEST_CASE_METHOD(Limited, "A server that can write nothing still hands attachments out") {
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s);
    TestDevice& phone = fleet.addDevice(u"Phone"_s);
    const Attachment file = laptop.attach(laptop.create({}), u"a.bin"_s, noise(500));
    fleet.settle();
    laptop.transfer();
    must(fleet.serverDatabase().read([](Transaction& sql) { sql.run("PRAGMA query_only = ON"); }));
    phone.transfer();
    CHECK(phone.bytesOf(file) == noise(500));
}

TEST_CASE_METHOD(Limited, "With a full disk, edits wait with the reason", "[api]") {
    TestDevice& laptop = fleet.addDevice(u"Laptop"_s);
    const QString body(500'000, u'x');
    laptop.create(body);
    limitDisk(true);
    CHECK(parseProblem(json(create("key", envelope(body)))) == Problem::DiskFull);
    laptop.sync();
    CHECK(laptop.status().counts.pending == 1);
    CHECK(laptop.status().lastError.contains("disk is full"_L1));
    limitDisk(false);
    laptop.sync();
    CHECK(fleet.bodiesOnRemote() == QStringList{body});
}

TEST_CASE_METHOD(ApiClient, "Failed sign-ins are limited by name and address, whether or not the user exists",
                 "[api]") {
    const auto hash = must(server::hashPassword(u"right"_s));
    changeAccounts([&](server::Accounts accounts) { accounts.addUser(u"bob"_s, hash); });
    for (int attempt = 0; attempt < 5; ++attempt) {
        CHECK(signIn(u"Bob"_s, u"wrong"_s).status == 401);
        CHECK(signIn(u"nobody"_s, u"wrong"_s).status == 401);
    }
    fleet.advanceClocks(5min);
    const HttpResponse refused = signIn(u"bob"_s, u"right"_s);
    CHECK(refused.status == 429);
    CHECK(refused.headers["retry-after"] == "600");
    CHECK(signIn(u"nobody"_s, u"wrong"_s).body == refused.body);
    CHECK(send("GET", "changes").status == 200);

    SECTION("not from elsewhere") {
        address = u"192.0.2.2"_s;
    }
    SECTION("not for ever") {
        fleet.advanceClocks(10min);
    }
    SECTION("not after a new password") {
        changeAccounts([&](server::Accounts accounts) { accounts.setPassword(u"bob"_s, hash); });
    }
    CHECK(signIn(u"bob"_s, u"right"_s).status == 201);
}

TEST_CASE_METHOD(ApiClient, "Neither many names nor many addresses get round the limit on sign-ins",
                 "[api]") {
    const auto fail = [&](const QString& name, const QString& from) {
        must(fleet.serverDatabase().write(
            [&](Transaction& sql) { server::SignInLimits(sql, name, from, fleet.now()).recordFailure(); }));
    };
    for (int count = 1; count < 25; ++count) {
        fail(QString::number(count), address);
    }
    CHECK(signIn(u"one"_s, u"wrong"_s).status == 401);
    CHECK(signIn(u"another"_s, u"wrong"_s).status == 429);

    for (int count = 1; count < 100; ++count) {
        fail(u"ada"_s, QString::number(count));
    }
    address = u"192.0.2.2"_s;
    CHECK(signIn(u"ada"_s, u"wrong"_s).status == 401);
    address = u"192.0.2.3"_s;
    CHECK(signIn(u"ada"_s, u"wrong"_s).status == 429);
}

TEST_CASE_METHOD(ApiClient, "The list of devices says when each was last seen", "[api]") {
    fleet.advanceClocks(1min);
    const Time idleSince = fleet.now();
    fleet.issueToken(u"ada"_s);
    fleet.advanceClocks(3h);
    send("GET", "changes");
    const QJsonValue sessions = json(send("GET", "sessions")).value("sessions"_L1);
    CHECK(sessions[0]["lastSeen"_L1] == toIsoUtc(fleet.now()));
    CHECK(sessions[1]["lastSeen"_L1] == toIsoUtc(idleSince));
}

TEST_CASE_METHOD(ApiClient, "The sweep removes expired keys and lapsed failures, and no others", "[api]") {
    create("old", envelope(u"one"_s));
    signIn(u"ada"_s, u"wrong"_s);
    fleet.advanceClocks(api::keyLifetime);
    create("new", envelope(u"two"_s));
    signIn(u"ada"_s, u"wrong"_s);
    fleet.sweepServer();
    const RawDatabase raw(fleet.serverStorage().address());
    CHECK(raw.run(u"SELECT max(idempotency_key) FROM operations"_s).toString() == u"new"_s);
    CHECK(raw.run(u"SELECT count(*) FROM failed_sign_ins"_s).toInt() == 1);
}

// What Ada has, by the names that Bob would have to guess.
struct Belongings {
    QByteArray etag;
    QByteArray session;
    QByteArray envelope;
};

// Bob tries every route on those names. Returns all that he is told, less what is random.
QByteArrayList probe(ApiClient& api, const Belongings& names) {
    api.token = api.fleet.issueToken(u"bob"_s);
    const QByteArray mark = unquote(names.etag).toLatin1();
    const QByteArray operation =
        R"({"id":")" + api.id + R"(","key":"key","ifNoneMatch":"*","envelope":)" + names.envelope + '}';
    const std::vector<HttpResponse> replies{
        api.send("GET", ""),
        api.send("GET", "health"),
        api.send("GET", "usage"),
        api.send("GET", "sessions"),
        api.send("DELETE", "sessions/" + names.session),
        api.send("GET", api.document),
        api.send("GET", api.document, {{"satchel-user", "ada"}}),
        api.send("GET", api.document, {{"satchel-seen", mark}}),
        api.send("GET", "changes"),
        api.send("GET", "changes?cursor=" + mark),
        api.send("POST", "invitations", {},
                 R"({"proof":"as long a proof as an invitation needs","box":"b"})"),
        api.send("GET", "keys"),
        api.send("POST", "keys", {}, R"({"remove":["wrapped"]})"),
        api.send("GET", "blobs/named/0"),
        api.send("POST", "blobs", {}, R"({"blobs":["named","loose"]})"),
        api.send("POST", "unwanted-blobs", {}, R"({"blobs":["named","loose"],"allPlainBut":[]})"),
        api.putChunk("named/0", "Bob's bytes"),
        api.send("POST", "unwanted-blobs", {}, R"({"blobs":["named"]})"),
        api.update("other", names.etag, api.envelope(u"Bob's"_s)),
        api.send("POST", "batch", {}, R"({"operations":[)" + operation + "]}"),
        api.create("second key", api.envelope(u"Bob's"_s)),
        api.send("GET", "usage")};
    static const QRegularExpression random(uR"([0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{16})"_s);
    QByteArrayList told;
    for (const HttpResponse& reply : replies) {
        told += QByteArray::number(reply.status) + reply.headers.keys().join(' ') +
                QString::fromUtf8(reply.body).remove(random).toUtf8();
    }
    return told;
}

TEST_CASE("No route lets a user read, change or detect what another has", "[api]") {
    ApiClient shared;
    const Token ada = shared.token;
    const QByteArray envelope = shared.envelope(u"Ada's"_s, {{u"named"_s}});
    const QByteArray etag = shared.create("key", envelope).headers["etag"];
    shared.create("second key", shared.envelope(u"Stale"_s));
    shared.putChunk("named/0", "Ada's bytes");
    shared.putChunk("loose/0", "More");
    shared.putChunk(QByteArray(64, 'a') + "/0", "Plain");
    shared.send("POST", "keys", {}, R"({"add":["wrapped"]})");
    const QJsonValue session = ApiClient::json(shared.send("GET", "sessions")).value("sessions"_L1)[0];
    const auto seenByAda = [&] {
        shared.token = ada;
        QByteArrayList seen;
        for (const QByteArray& path :
             QByteArrayList{"changes", "usage", "sessions", "blobs/named/0", "blobs/loose/0"}) {
            seen += shared.send("GET", path).body;
        }
        return seen.join();
    };
    const QByteArray before = seenByAda();

    const Belongings names{etag, session["id"_L1].toString().toLatin1(), envelope};
    ApiClient empty;
    CHECK(probe(shared, names).join() == probe(empty, names).join());
    CHECK(shared.send("GET", shared.document, {{"satchel-user", "ada"}}).status == 403);
    CHECK(seenByAda() == before);
    // A new route needs its place in probe().
    CHECK(server::routeNames().size() == 17);
}

TEST_CASE_METHOD(Limited, "Ancestry that is let pass on a full account has a ceiling", "[api]") {
    QByteArray etag = create("first", envelope({})).headers["etag"];
    setQuota(used());
    int status = 200;
    for (int count = 0; status == 200 && count < 1000; ++count) {
        Envelope next{.revision = RevisionId::generate(fleet.random())};
        next.ancestry.resize(50);
        for (Lineage& node : next.ancestry) {
            node = {RevisionId::generate(fleet.random()), {RevisionId::generate(fleet.random())}};
        }
        const HttpResponse response = update("k" + QByteArray::number(count), etag, serialize(toJson(next)));
        status = response.status;
        etag = response.headers["etag"];
    }
    CHECK(status == 507);
    CHECK(used() > 1'000'000);
    CHECK(used() < 1'100'000);
}

} // namespace
} // namespace satchel::test
