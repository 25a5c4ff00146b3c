#include "tests/support/catch.h"
#include "tests/support/raw_database.h"
#include "tests/support/served.h"

#include <list>
#include <set>

namespace satchel::test {
namespace {

TEST_CASE_METHOD(Served, "A long-poll is held until a write, which survives kill -9", "[e2e][api]") {
    RawRequest waiting = send("GET", "changes?wait=60");
    CHECK(send("GET", "changes").status() == 200);
    CHECK_FALSE(waiting.isAnswered());
    CHECK(RawRequest(server.port(), creation("key")).status() == 201);
    CHECK(waiting.json().value("documents"_L1)[0]["envelope"_L1]["payload"_L1] == u"hello"_s);
    server.kill();
    server.start();
    CHECK(send("GET", document).status() == 200);
}

TEST_CASE_METHOD(Served, "A long-poll with no news ends by itself, and does not hold up a clean stop",
                 "[e2e][api]") {
    const RawRequest waiting = send("GET", "changes?wait=60");
    CHECK(send("GET", "changes?wait=1").json().value("documents"_L1) == QJsonArray());
    CHECK(server.stop() == 0);
}

TEST_CASE_METHOD(Served, "A long-poll is forgotten when its client leaves, and its connection serves on",
                 "[e2e][api]") {
    {
        const RawRequest leaving = send("GET", "changes?wait=60");
        waitForLongPolls(server, 1);
    }
    waitForLongPolls(server, 0);

    RawRequest staying = send("GET", "changes?wait=60");
    waitForLongPolls(server, 1);
    staying.write(head("GET", "nothing"));
    CHECK(RawRequest(server.port(), creation("key")).status() == 201);
    waitUntil([&] { return staying.reply().contains("no-such-route"); });
    CHECK(staying.reply().contains("hello"));
}

TEST_CASE_METHOD(Served, "A clean stop answers long-polls, and finishes a write that has begun",
                 "[e2e][api]") {
    const RawRequest idle(server.port(), {});
    RawRequest waiting = send("GET", "changes?wait=60");
    const QByteArray write = bytes(
        "PUT", document, "If-None-Match: *\r\nIdempotency-Key: k\r\nExpect: 100-continue\r\n", envelope);
    RawRequest writing(server.port(), write.chopped(envelope.size()));
    waitUntil([&] { return writing.reply().contains("100 Continue"); });
    waitForLongPolls(server, 1);

    server.daemon().process().terminate();
    CHECK(waiting.status() == 200);
    waitUntil([&] { return idle.isClosed(); });
    writing.write(envelope);
    CHECK(writing.status() == 201);
    CHECK(server.daemon().wait() == 0);
    CHECK_FALSE(QFile::exists(server.folder() + "/server.db-wal"_L1));
}

TEST_CASE("Stalled connections are closed, and hold up nobody", "[e2e][api]") {
    Served served({u"--timeout=1"_s});
    const quint16 port = served.server.port();
    std::list<RawRequest> stalled;
    stalled.emplace_back(port, "");
    stalled.emplace_back(port, "GET /api/v1/ HTTP/1.1\r\nHost:");
    stalled.emplace_back(port, served.creation("key").chopped(5));
    CHECK(stalled.emplace_back(port, served.head("GET", "changes")).status() == 200);
    RawRequest& trickling =
        stalled.emplace_back(port, served.head("PUT", served.document, "Content-Length: 60000\r\n"));
    waitUntil([&] {
        trickling.write(" ");
        return std::ranges::all_of(stalled, &RawRequest::isClosed);
    });
    CHECK(served.send("GET", "changes?wait=2").status() == 200);
}

TEST_CASE_METHOD(Served, "Large bodies share a bounded amount of memory", "[e2e][api]") {
    const QByteArray most(110 << 20, ' ');
    std::list<RawRequest> uploads;
    const auto uploadAsNewUser = [&]() -> RawRequest& {
        const QByteArray theirs = addUser("user"_L1 + QString::number(uploads.size()));
        const QByteArray start =
            head("PUT", document, "Content-Length: 130000000\r\n").replace(token, theirs);
        return uploads.emplace_back(server.port(), start + most);
    };
    for (int count = 1; count <= 4; ++count) {
        uploadAsNewUser();
        waitUntil([&] { return server.metric("satchel_buffered_bytes") == most.size() * count; });
    }
    CHECK(uploadAsNewUser().status() == 503);
    CHECK(RawRequest(server.port(), creation("key")).status() == 201);
    uploads.clear();
    waitUntil([&] { return server.metric("satchel_buffered_bytes") == 0; });
}

TEST_CASE("A flood of sign-ins is turned away, and sync is answered ahead of it", "[e2e][api]") {
    Served served({u"--behind-proxy"_s});
    std::list<RawRequest> flood;
    for (int count = 0; count < 100; ++count) {
        const QByteArray from = "X-Forwarded-For: 192.0.2." + QByteArray::number(count) + "\r\n";
        flood.emplace_back(served.server.port(), served.signingIn(u"wrong"_s, from, QString::number(count)));
    }
    CHECK(RawRequest(served.server.port(), served.creation("key")).status() == 201);
    CHECK_FALSE(std::ranges::all_of(flood, &RawRequest::isAnswered));
    std::set<int> statuses;
    std::ranges::transform(flood, std::inserter(statuses, statuses.end()), &RawRequest::status);
    CHECK(statuses == std::set{401, 503});
}

TEST_CASE("X-Forwarded-For counts only behind a proxy, and then only its last address", "[e2e][api]") {
    const bool isBehindProxy = GENERATE(false, true);
    Served served(isBehindProxy ? QStringList{u"--behind-proxy"_s} : QStringList());
    const auto signIn = [&](const QString& secret, const QByteArray& from) {
        return RawRequest(served.server.port(), served.signingIn(secret, "X-Forwarded-For: " + from + "\r\n"))
            .status();
    };
    for (const QByteArray digit : {"1", "2", "3", "4", "5"}) {
        CHECK(signIn(u"wrong"_s, "192.0.2." + digit + ", 2001:db8::" + digit) == 401);
    }
    CHECK(signIn(password, "2001:db8::6") == 429);
    CHECK(signIn(password, "2001:db8:1::1") == (isBehindProxy ? 201 : 429));
}

TEST_CASE_METHOD(Served, "A key whose request is still running gets 409", "[e2e][api]") {
    const RawDatabase blocker(server.storage()->address());
    blocker.run(u"BEGIN"_s);
    blocker.run(u"UPDATE users SET name = name"_s);
    RawRequest first(server.port(), creation("key"));
    RawRequest second(server.port(), creation("key"));
    waitUntil([&] { return first.isAnswered() || second.isAnswered(); });
    blocker.run(u"ROLLBACK"_s);
    CHECK(std::set{first.status(), second.status()} == std::set{201, 409});
}

TEST_CASE_METHOD(Served, "What is too large or malformed is refused before it is read", "[e2e][api]") {
    const auto statusOf = [&](const QByteArray& request) {
        return RawRequest(server.port(), request).status();
    };
    CHECK(statusOf(head("PUT", document, "Content-Length: 200000000\r\n") + "{") == 413);
    CHECK(statusOf(head("POST", "sessions", "Content-Length: 1000000\r\n")) == 413);
    CHECK(statusOf(head("POST", "sessions", "Transfer-Encoding: chunked\r\n") + "100000\r\nx") == 413);
    CHECK(statusOf(head("GET", "changes", "X-Padding: " + QByteArray(20'000, 'x') + "\r\n")) == 431);
    CHECK(statusOf("not HTTP at all\r\n\r\n") == 400);
    CHECK(statusOf(head("GET", "changes", QByteArray("X: y\r\n").repeated(3000))) == 431);
    CHECK(statusOf(head("PUT", "blobs/b/0", "Content-Length: 1048577\r\n")) == 413);
    CHECK(statusOf(head("PUT", "blobs/b/0", "Transfer-Encoding: chunked\r\n") + "100001\r\nx") == 413);
    CHECK(statusOf(head("PUT", "nothing", "Content-Length: 1000000\r\n")) == 413);
    CHECK(statusOf(head("PUT", document, "Transfer-Encoding: chunked\r\n") + "1;" +
                   QByteArray(20'000, 'x')) == 431);
    CHECK(statusOf(head("PUT", document, "Transfer-Encoding: chunked\r\nContent-Length: 1\r\n")) == 400);
    CHECK(statusOf(head("GET", "changes", "Transfer-Encoding: gzip\r\n") + head("GET", "nothing")) == 400);
    const QByteArray chunked = QByteArray::number(envelope.size(), 16) + "\r\n" + envelope + "\r\n0\r\n\r\n";
    CHECK(statusOf(head("PUT", document,
                        "If-None-Match: *\r\nIdempotency-Key: k\r\nExpect: "
                        "100-continue\r\nTransfer-Encoding: chunked\r\n") +
                   chunked) == 201);
    token = "unknown";
    CHECK(statusOf(head("PUT", document, "Content-Length: 100000000\r\n")) == 401);
}

TEST_CASE_METHOD(Served, "Users are managed while serving", "[e2e][api]") {
    const auto user = [&](const QStringList& arguments, const QByteArray& input = {}) {
        return server.command(QStringList{u"user"_s} + arguments, input);
    };
    server.addUser(u"Bob"_s);
    CHECK(user({u"list"_s}).out == "ada\nbob\n");
    CHECK(user({u"add"_s, u"bob"_s, u"--password-stdin"_s}, "x\n").errors.contains("exists already"_L1));
    CHECK(user({u"add"_s, u"two words"_s, u"--password-stdin"_s}, "x\n").code == 1);
    CHECK(user({u"add"_s, u"eve"_s, u"--password-stdin"_s}, "\n").code == 1);
    CHECK(user({u"add"_s, u"eve"_s}).code == 2);
    CHECK(user({u"remove"_s, u"eve"_s}).code == 1);
    CHECK(user({u"add"_s, u"eve"_s, u"--password-stdin"_s, u"--quota=5MB"_s}, "x\n").code == 0);
    CHECK(user({u"quota"_s, u"bob"_s, u"lots"_s}).code == 2);
    CHECK(user({u"quota"_s, u"bob"_s, QString()}).code == 2);
    CHECK(user({u"quota"_s, u"bob"_s, u"1.5GB"_s}).code == 0);
    CHECK(user({u"usage"_s}).out ==
          "ada\t0 bytes\tnone\t1\nbob\t0 bytes\t1.5 GB\t0\neve\t0 bytes\t5.0 MB\t0\n");
    CHECK(user({u"passwd"_s, u"ada"_s, u"--password-stdin"_s}, "new\n").code == 0);
    CHECK(send("GET", "changes").status() == 401);
    token = RawRequest(server.port(), signingIn(u"new"_s)).json().value("token"_L1).toString().toLatin1();
    CHECK(RawRequest(server.port(), creation("key")).status() == 201);
    CHECK(user({u"remove"_s, u"ada"_s}).code == 0);
    CHECK(send("GET", "changes").status() == 401);
    CHECK(RawDatabase(server.storage()->address()).run(u"SELECT count(*) FROM documents"_s).toInt() == 0);

    const Output second = server.command({u"serve"_s, u"--listen"_s, u"127.0.0.1:%1"_s.arg(server.port())});
    CHECK(second.code == 1);
    CHECK(second.errors.contains("Cannot listen"_L1));
}

TEST_CASE_METHOD(Served, "One user's stalled uploads leave room for another's", "[e2e]") {
    const QByteArray bob = addUser(u"bob"_s);
    const QByteArray upload =
        head("PUT", document, "Content-Length: 134000000\r\n") + QByteArray(100'000'000, ' ');
    std::list<RawRequest> stalled;
    for (const double held : {1e8, 2e8}) {
        stalled.emplace_back(server.port(), upload);
        waitUntil([&] { return server.metric("satchel_buffered_bytes") >= held * 0.999; });
    }
    CHECK(RawRequest(server.port(), upload).status() == 503);
    envelope.replace("hello", QByteArray(100'000, 'x'));
    CHECK(RawRequest(server.port(), creation("key").replace(token, bob)).status() == 201);
}

TEST_CASE("The command line is not misled about where the data is", "[e2e]") {
    const ServerProcess server;
    const QTemporaryDir folder;
    const auto command = [&](const QString& data, const QStringList& words) {
        return run(u"env"_s,
                   QStringList{u"SATCHEL_DATABASE=postgresql://127.0.0.1:1/none"_s,
                               builtProgram(u"satchel-server"_s), u"--data"_s, data} +
                       words,
                   "secret\n");
    };
    CHECK(command(server.folder(), {u"user"_s, u"list"_s}).out == "ada\n");
    CHECK(command(folder.path(), {u"user"_s, u"list"_s}).errors.contains("holds no server's data"_L1));

    REQUIRE(command(folder.path(), {u"user"_s, u"add"_s, u"eve"_s, u"--password-stdin"_s}).code == 0);
    CHECK_FALSE(QFile::permissions(folder.filePath(u"server.db"_s))
                    .testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    const QString backup = folder.filePath(u"nightly"_s);
    REQUIRE(command(folder.path(), {u"backup"_s, backup}).code == 0);
    const QByteArray good = readFile(backup);
    REQUIRE(command(folder.path(), {u"user"_s, u"remove"_s, u"eve"_s}).code == 0);
    CHECK(command(folder.path(), {u"backup"_s, backup}).errors.contains("no users"_L1));
    CHECK(readFile(backup) == good);
}

} // namespace
} // namespace satchel::test
