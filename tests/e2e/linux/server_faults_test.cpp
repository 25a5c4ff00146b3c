#include "tests/support/catch.h"
#include "tests/support/postgres_server.h"
#include "tests/support/raw_database.h"
#include "tests/support/served.h"

#include <QScopeGuard>

#include <list>
#include <set>

namespace satchel::test {
namespace {

// Clients that each write new documents, one after another, until their server goes.
class Load {
public:
    Load(const Served& served, const std::vector<quint16>& ports) : served_(served) {
        for (size_t count = 0; count < 20; ++count) {
            writeNext(writers_.emplace_back(ports[count % ports.size()]));
        }
    }

    // Returns how many writes have been acknowledged.
    size_t advance() {
        for (Writer& writer : writers_) {
            const QByteArray reply = writer.connection.reply().mid(writer.seen);
            if (reply.endsWith("}\n")) {
                if (reply.startsWith("HTTP/1.1 201")) {
                    acknowledged.insert(writer.id);
                }
                writer.seen += reply.size();
                writeNext(writer);
            }
        }
        return acknowledged.size();
    }
    bool hasEnded() const {
        return std::ranges::all_of(writers_,
                                   [](const Writer& writer) { return writer.connection.isClosed(); });
    }

    std::set<QString> acknowledged;

private:
    struct Writer {
        explicit Writer(quint16 port) : connection(port, {}) {}
        RawRequest connection;
        QString id;
        qsizetype seen = 0;
    };

    void writeNext(Writer& writer) {
        writer.id = DocumentId::generate(*QRandomGenerator::global()).text();
        if (!writer.connection.isClosed()) {
            writer.connection.write(
                served_.creation(writer.id.toLatin1(), "documents/" + writer.id.toLatin1()));
        }
    }

    const Served& served_;
    std::list<Writer> writers_;
};

// Follows the feed, and never goes back.
struct Follower {
    void catchUp(const Served& served) {
        for (bool more = true; more;) {
            const QJsonObject page = served.send("GET", "changes?cursor=" + cursor).json();
            for (const QJsonArray documents = page["documents"_L1].toArray();
                 const auto& document : documents) {
                seen.insert(document["id"_L1].toString());
            }
            cursor = page["cursor"_L1].toString().toLatin1();
            more = page["more"_L1].toBool();
        }
    }

    QByteArray cursor;
    std::set<QString> seen;
};

TEST_CASE_METHOD(Served, "kill -9 under load loses no acknowledged write", "[e2e][api]") {
    for (size_t round = 1; round <= 5; ++round) {
        Load load(*this, {server.port()});
        waitUntil([&] { return load.advance() >= 50 * round; });
        server.kill();
        waitUntil([&] { return load.hasEnded(); });
        load.advance();
        server.start();
        Follower follower;
        follower.catchUp(*this);
        CHECK(std::ranges::includes(follower.seen, load.acknowledged));
    }
}

TEST_CASE_METHOD(Served, "Of 50 simultaneous writers with one ETag exactly one wins", "[e2e][api]") {
    const ServerProcess second(server.storage());
    const bool usesBoth = GENERATE(false, true);
    QByteArray precondition = "If-None-Match: *";
    for (int round = 0; round < 3; ++round) {
        std::list<RawRequest> writers;
        for (int count = 0; count < 50; ++count) {
            const QByteArray revision = RevisionId::generate(*QRandomGenerator::global()).text().toLatin1();
            const QByteArray write =
                bytes("PUT", document, precondition + "\r\nIdempotency-Key: " + revision + "\r\n",
                      R"({"payload":"","revision":")" + revision + "\"}");
            writers.emplace_back(usesBoth && count % 2 == 0 ? second.port() : server.port(),
                                 write.chopped(1));
        }
        std::ranges::for_each(writers, [](RawRequest& writer) { writer.write("}"); });
        std::map<int, int> statuses;
        QJsonObject receipt;
        for (RawRequest& writer : writers) {
            ++statuses[writer.status()];
            receipt = writer.status() == 412 ? receipt : writer.json();
        }
        CHECK(statuses == std::map<int, int>{{round == 0 ? 201 : 200, 1}, {412, 49}});
        CHECK(send("GET", document).json().value("envelope"_L1)["revision"_L1] ==
              receipt.value("revision"_L1));
        precondition = "If-Match: " + receipt.value("etag"_L1).toString().toLatin1();
    }
}

TEST_CASE_METHOD(Served, "A quota holds while two processes take documents and chunks at once",
                 "[e2e][api]") {
    constexpr qint64 quota = 100'000;
    const ServerProcess second(server.storage());
    REQUIRE(server.command({u"user"_s, u"quota"_s, u"ada"_s, QString::number(quota)}).code == 0);
    envelope.replace("hello", QByteArray(5000, 'x'));
    const QByteArray chunk = noise(5000);
    std::list<RawRequest> writers;
    for (int count = 0; count < 80; ++count) {
        const QByteArray id = DocumentId::generate(*QRandomGenerator::global()).text().toLatin1();
        const QByteArray write =
            count % 4 < 2 ? creation(id, "documents/" + id)
                          : bytes("PUT", "blobs/" + id + "/0?sha256=" + chunkDigest(chunk), {}, chunk);
        writers.emplace_back(count % 2 == 0 ? second.port() : server.port(), write.chopped(1));
    }
    for (int count = 0; RawRequest & writer : writers) {
        writer.write(count++ % 4 < 2 ? envelope.right(1) : chunk.right(1));
    }
    const auto refused = std::ranges::count(writers, 507, &RawRequest::status);
    CHECK(refused == 80 - 19);
    const qint64 used = send("GET", "usage").json().value("usedBytes"_L1).toInteger();
    CHECK(used >= qint64{19} * 5000);
    CHECK(used <= quota);
}

TEST_CASE_METHOD(Served, "A revoked device's long-poll ends at once", "[e2e][api]") {
    // Only PostgreSQL may have several servers.
    const ServerProcess second(server.storage());
    const ServerProcess& polled = testedDialect() == Dialect::Postgres ? second : server;
    const QByteArray bystander = addUser(u"bob"_s);
    RawRequest other(polled.port(), head("GET", "changes?wait=60").replace(token, bystander));
    RawRequest waiting(polled.port(), head("GET", "changes?wait=60"));
    waitForLongPolls(polled, 2);

    SECTION("when it signs out") {
        CHECK(send("DELETE", "sessions/current").status() == 200);
    }
    SECTION("when another device signs it out") {
        const QString session = send("GET", "sessions").json().value("sessions"_L1)[0]["id"_L1].toString();
        signIn();
        CHECK(send("DELETE", "sessions/" + session.toLatin1()).status() == 200);
    }
    SECTION("when the password is changed") {
        CHECK(server.command({u"user"_s, u"passwd"_s, u"ada"_s, u"--password-stdin"_s}, "new\n").code == 0);
    }
    SECTION("when the user is removed") {
        CHECK(server.command({u"user"_s, u"remove"_s, u"ada"_s}).code == 0);
    }
    CHECK(waiting.status() == 401);
    CHECK_FALSE(other.isAnswered());
}

TEST_CASE_METHOD(Served, "One key sent to two processes at once is applied once", "[e2e][api]") {
    const ServerProcess second(server.storage());
    RawRequest here(server.port(), creation("key"));
    RawRequest there(second.port(), creation("key"));
    CHECK(here.status() == 201);
    CHECK(here.json() == there.json());
}

TEST_CASE_METHOD(Served, "A feed that is read while two processes write skips nothing", "[e2e][api]") {
    const ServerProcess second(server.storage());
    Load load(*this, {server.port(), second.port()});
    Follower follower;
    waitUntil([&] {
        const size_t written = load.advance();
        follower.catchUp(*this);
        return written >= 600;
    });
    CHECK(std::ranges::includes(follower.seen, load.acknowledged));
}

struct OnPostgres : Served {
    OnPostgres() : Served(std::make_shared<ServerStorage>(Dialect::Postgres)) {}

    ServerProcess second{server.storage()};
};

TEST_CASE_METHOD(OnPostgres, "A write that commits late is not skipped, and holds up no other user",
                 "[e2e]") {
    const RawDatabase raw(server.storage()->address());
    // The write with the key "late" stops at its commit, for as long as this connection holds the lock.
    raw.run(uR"(CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql
                    AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NULL; END';
                CREATE CONSTRAINT TRIGGER lingering AFTER INSERT ON operations INITIALLY DEFERRED
                    FOR EACH ROW WHEN (NEW.idempotency_key = 'late') EXECUTE FUNCTION linger();
                SELECT pg_advisory_lock(7))"_s);
    const auto waitForBlocked = [&](int count) {
        waitUntil(
            [&] { return raw.run(u"SELECT count(*) FROM pg_locks WHERE NOT granted"_s).toInt() == count; });
    };
    const QByteArray bob = addUser(u"bob"_s);
    RawRequest late(server.port(), creation("late"));
    waitForBlocked(1);
    RawRequest prompt(second.port(), creation("prompt", document.chopped(1) + '2'));
    waitForBlocked(2);
    std::list<RawRequest> behind;
    for (const char digit : {'3', '4', '5', '6'}) {
        behind.emplace_back(server.port(),
                            bytes("PUT", document.chopped(1) + digit,
                                  "If-Match: \"1-a\"\r\nIdempotency-Key: k" + QByteArray(1, digit) + "\r\n",
                                  envelope));
    }
    CHECK(RawRequest(server.port(), creation("key").replace(token, bob)).status() == 201);
    CHECK(std::ranges::none_of(behind, &RawRequest::isAnswered));
    CHECK(server.metric("satchel_queued_jobs") == 4);
    Follower follower;
    follower.catchUp(*this);
    CHECK(follower.seen.empty());

    raw.run(u"SELECT pg_advisory_unlock(7)"_s);
    CHECK(prompt.json().value("previousMark"_L1) == late.json().value("mark"_L1));
    follower.catchUp(*this);
    CHECK(follower.seen.size() == 2);
}

TEST_CASE_METHOD(OnPostgres, "Processes share long-polls, blobs, tokens and failed sign-ins", "[e2e]") {
    RawRequest waiting(second.port(), head("GET", "changes?wait=60"));
    waitForLongPolls(second, 1);
    CHECK(RawRequest(server.port(), creation("key")).status() == 201);
    CHECK(waiting.json().value("documents"_L1).toArray().size() == 1);

    CHECK(send("PUT", "blobs/b/0?sha256=" + chunkDigest("bytes}\n"), {}, "bytes}\n").status() == 200);
    RawRequest chunk(second.port(), head("GET", "blobs/b/0"));
    CHECK(chunk.status() == 200);
    CHECK(chunk.reply().endsWith("\r\n\r\nbytes}\n"));

    for (int attempt = 0; attempt < 5; ++attempt) {
        CHECK(RawRequest(server.port(), signingIn(u"wrong"_s)).status() == 401);
    }
    CHECK(RawRequest(second.port(), signingIn()).status() == 429);
}

TEST_CASE("A database that goes away gives 503, and then everything recovers", "[e2e]") {
    PostgresServer postgres;
    Served served(std::make_shared<ServerStorage>(postgres.createDatabase()));
    const ServerProcess second(served.server.storage());
    std::optional<Load> load(std::in_place, served, std::vector{served.server.port()});
    waitUntil([&] { return load->advance() >= 100; });
    postgres.crash();
    load->advance();
    const std::set<QString> acknowledged = load->acknowledged;
    load.reset();

    RawRequest refused(served.server.port(), served.creation("key"));
    CHECK(refused.status() == 503);
    CHECK(refused.reply().contains("retry-after: 5"));
    CHECK(served.send("GET", "health").status() == 503);

    postgres.start();
    Follower follower;
    waitUntil([&] {
        return served.server.metric("satchel_queued_jobs") == 0 &&
               served.send("GET", "health").status() == 200;
    });
    follower.catchUp(served);
    CHECK(std::ranges::includes(follower.seen, acknowledged));
    RawRequest waiting(second.port(), served.head("GET", "changes?wait=60&cursor=" + follower.cursor));
    waitForLongPolls(second, 1);
    CHECK(RawRequest(served.server.port(), served.creation("key")).status() == 201);
    CHECK(waiting.json().value("documents"_L1).toArray().size() == 1);
    CHECK(served.server.stop() == 0);
    const QByteArray log = served.server.daemon().process().readAll();
    CHECK(log.contains("Cannot connect to PostgreSQL"));
    CHECK_FALSE(log.contains("word'"));
}

TEST_CASE("A wrong or foreign PostgreSQL database is named as such, and left alone", "[e2e]") {
    const QString url = PostgresServer::shared().createDatabase();
    const auto refusal = [](const QString& address) {
        const Output output = run(builtProgram(u"satchel-server"_s), {u"--database"_s, address, u"serve"_s});
        CHECK(output.code == 1);
        CHECK_FALSE(output.errors.contains("word%27"_L1));
        return output.errors;
    };
    CHECK(refusal(url + "x"_L1).contains("does not exist"_L1));
    CHECK(refusal(QString(url).replace("%40"_L1, "x"_L1)).contains("password authentication failed"_L1));
    CHECK(refusal(QString(url).replace("%2F"_L1, "/"_L1)).contains("Percent-encode"_L1));
    CHECK(refusal(url + "?sslmode=require"_L1).contains("SSL"_L1));

    const RawDatabase raw(url);
    raw.run(u"CREATE ROLE guest LOGIN PASSWORD 'guest'"_s);
    CHECK(refusal("postgresql://guest:guest@"_L1 + url.section(u'@', -1)).contains("permission denied"_L1));
    raw.run(u"CREATE TABLE documents (theirs TEXT)"_s);
    CHECK(refusal(url).contains("already exists"_L1));
    CHECK(raw.run(u"SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"_s).toInt() == 1);
    raw.run(u"CREATE TABLE satchel_versions AS SELECT 99 AS version"_s);
    CHECK(refusal(url).contains("newer version"_L1));
}

TEST_CASE("A database that stops answering gives 503, and does not keep the server from ending", "[e2e]") {
    const Served served(std::make_shared<ServerStorage>(Dialect::Postgres));
    ServerProcess impatient(served.server.storage(), {u"--timeout=1"_s});
    const RawDatabase raw(served.server.storage()->address());
    const QStringList backends =
        raw.run(
               u"SELECT string_agg(CAST(pid AS TEXT), ' ') FROM pg_stat_activity WHERE "
               "datname = current_database() AND application_name = 'satchel-server' AND pid <> pg_backend_pid()"_s)
            .toString()
            .split(u' ');
    const auto signalAll = [&](const QString& name) {
        return run(u"sh"_s, {u"-c"_s, u"kill -%1 %2"_s.arg(name, backends.join(u' '))}).code;
    };
    const auto resume = qScopeGuard([&] { signalAll(u"CONT"_s); });
    REQUIRE(signalAll(u"STOP"_s) == 0);

    CHECK(RawRequest(impatient.port(), served.head("GET", "health")).status() == 503);
    impatient.daemon().waitForLine(u"The database does not answer"_s);
    CHECK(impatient.stop() == 1);
}

TEST_CASE_METHOD(Served, "A long read, as of a backup, is not waited for to erase blobs", "[e2e]") {
    const RawDatabase reader(server.storage()->address());
    reader.run(u"BEGIN"_s);
    reader.run(u"SELECT count(*) FROM users"_s);
    // At the ten seconds that a write waits for a lock, these would outlast the test's patience.
    std::list<RawRequest> erasing;
    for (int count = 0; count < 8; ++count) {
        erasing.emplace_back(server.port(), bytes("POST", "unwanted-blobs", {}, R"({"blobs":[]})"));
    }
    CHECK(RawRequest(server.port(), creation("key")).status() == 201);
    CHECK(erasing.back().status() == 503);
    reader.run(u"COMMIT"_s);
    CHECK(send("POST", "unwanted-blobs", {}, R"({"blobs":[]})").status() == 200);
}

} // namespace
} // namespace satchel::test
