#include "sync/protocol/messages.h"
#include "sync/support/json.h"
#include "tests/support/catch.h"
#include "tests/support/processes.h"
#include "tests/support/raw_database.h"

#include <QTcpSocket>

#include <list>
#include <set>

namespace satchel::test {
namespace {

// One request, byte for byte.
class RawRequest {
public:
    RawRequest(quint16 port, const QByteArray& bytes) {
        socket_.connectToHost(QHostAddress::LocalHost, port);
        socket_.write(bytes);
        ensure(socket_.waitForConnected() && socket_.waitForBytesWritten(), u"cannot send"_s);
    }

    bool isAnswered() {
        reply_ += socket_.readAll();
        return reply_.endsWith("}\n");
    }
    int status() {
        waitUntil([this] { return isAnswered(); });
        return reply_.mid(reply_.lastIndexOf("HTTP/1.1 ") + 9, 3).toInt();
    }
    QJsonObject json() {
        status();
        return parseObject(reply_.mid(reply_.indexOf('{'))).value();
    }

private:
    QTcpSocket socket_;
    QByteArray reply_;
};

struct Served {
    Served() {
        const QJsonObject credentials{{u"user"_s, u"ada"_s}, {u"password"_s, password}};
        token = send("POST", "sessions", {}, serialize(credentials))
                    .json()
                    .value("token"_L1)
                    .toString()
                    .toLatin1();
    }

    QByteArray head(const QByteArray& method, const QByteArray& path, const QByteArray& headers) const {
        return method + " /api/v1/" + path + " HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer " + token +
               "\r\n" + headers + "\r\n";
    }
    QByteArray bytes(const QByteArray& method, const QByteArray& path, const QByteArray& headers,
                     const QByteArray& body) const {
        return head(method, path, headers + "Content-Length: " + QByteArray::number(body.size()) + "\r\n") +
               body;
    }
    RawRequest send(const QByteArray& method, const QByteArray& path, const QByteArray& headers = {},
                    const QByteArray& body = {}) const {
        return {server.port(), bytes(method, path, headers, body)};
    }
    QByteArray creation(const QByteArray& key) const {
        return bytes("PUT", document, "If-None-Match: *\r\nIdempotency-Key: " + key + "\r\n", envelope);
    }

    ServerProcess server;
    QByteArray token;
    QByteArray document = "documents/5f0c2a54-52a1-4c3e-9f3b-0a8e7a1d2c11";
    QByteArray envelope = R"({"revision":"0b9d6f1e-7c1a-4d55-8a52-3f6e2b9c4d70","payload":"hello"})";
};

TEST_CASE_METHOD(Served, "A long-poll is held until a write, which survives kill -9", "[e2e]") {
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
                 "[e2e]") {
    const RawRequest waiting = send("GET", "changes?wait=60");
    CHECK(send("GET", "changes?wait=1").json().value("documents"_L1) == QJsonArray());
    CHECK(server.stop() == 0);
}

TEST_CASE_METHOD(Served, "Of simultaneous writers exactly one wins", "[e2e]") {
    std::list<RawRequest> writers;
    for (int key = 0; key < 20; ++key) {
        writers.emplace_back(server.port(), creation(QByteArray::number(key)));
    }
    std::map<int, int> statuses;
    for (RawRequest& writer : writers) {
        ++statuses[writer.status()];
    }
    CHECK(statuses == std::map<int, int>{{201, 1}, {412, 19}});
}

TEST_CASE_METHOD(Served, "A key whose request is still running gets 409", "[e2e]") {
    const RawDatabase blocker(server.folder() + "/server.db"_L1);
    blocker.run(u"BEGIN IMMEDIATE"_s);
    RawRequest first(server.port(), creation("key"));
    RawRequest second(server.port(), creation("key"));
    waitUntil([&] { return first.isAnswered() || second.isAnswered(); });
    blocker.run(u"ROLLBACK"_s);
    CHECK(std::set{first.status(), second.status()} == std::set{201, 409});
}

TEST_CASE_METHOD(Served, "What is too large or malformed is refused before it is read", "[e2e]") {
    const auto statusOf = [&](const QByteArray& request) {
        return RawRequest(server.port(), request).status();
    };
    CHECK(statusOf(head("PUT", document, "Content-Length: 200000000\r\n") + "{") == 413);
    CHECK(statusOf(head("POST", "sessions", "Content-Length: 1000000\r\n")) == 413);
    CHECK(statusOf(head("POST", "sessions", "Transfer-Encoding: chunked\r\n") + "100000\r\nx") == 413);
    CHECK(statusOf(head("GET", "changes", "X-Padding: " + QByteArray(20'000, 'x') + "\r\n")) == 431);
    CHECK(statusOf("not HTTP at all\r\n\r\n") == 400);
    const QByteArray chunked = QByteArray::number(envelope.size(), 16) + "\r\n" + envelope + "\r\n0\r\n\r\n";
    CHECK(statusOf(head("PUT", document,
                        "If-None-Match: *\r\nIdempotency-Key: k\r\nExpect: "
                        "100-continue\r\nTransfer-Encoding: chunked\r\n") +
                   chunked) == 201);
    token = "unknown";
    CHECK(statusOf(head("PUT", document, "Content-Length: 100000000\r\n")) == 401);
}

TEST_CASE_METHOD(Served, "Users are managed while serving", "[e2e]") {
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
    CHECK(RawRequest(server.port(), creation("key")).status() == 201);
    CHECK(user({u"remove"_s, u"ada"_s}).code == 0);
    CHECK(send("GET", "changes").status() == 401);
    CHECK(RawDatabase(server.folder() + "/server.db"_L1).run(u"SELECT count(*) FROM documents"_s) == 0);

    const Output second = server.command({u"serve"_s, u"--listen"_s, u"127.0.0.1:%1"_s.arg(server.port())});
    CHECK(second.code == 1);
    CHECK(second.errors.contains("Cannot listen"_L1));
}

} // namespace
} // namespace satchel::test
