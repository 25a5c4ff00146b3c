#include "sync/support/json.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

struct ApiClient {
    HttpResponse send(const QByteArray& method, const QByteArray& path, Headers headers = {},
                      const QByteArray& body = {}) {
        headers["authorization"] = "Bearer " + token.text.toLatin1();
        return fleet.handle({method, "/api/v1/" + path, headers, body});
    }
    QByteArray envelope(const QString& payload) {
        return serialize(
            toJson(Envelope{.revision = RevisionId::generate(fleet.random()), .payload = payload}));
    }
    HttpResponse create(const QByteArray& key, const QByteArray& body) {
        return send("PUT", document, {{"if-none-match", "*"}, {"idempotency-key", key}}, body);
    }
    HttpResponse update(const QByteArray& key, const QByteArray& etag, const QByteArray& body) {
        return send("PUT", document, {{"if-match", etag}, {"idempotency-key", key}}, body);
    }
    static QJsonObject json(const HttpResponse& response) { return parseObject(response.body).value(); }
    QJsonValue payload() { return json(send("GET", document)).value("envelope"_L1)["payload"_L1]; }

    Fleet fleet;
    Token token = fleet.issueToken(u"ada"_s);
    QByteArray id = "5f0c2a54-52a1-4c3e-9f3b-0a8e7a1d2c11";
    QByteArray document = "documents/" + id;
};

TEST_CASE_METHOD(ApiClient, "Writes are compare-and-swap, with the ETag in the header and the body") {
    CHECK(send("GET", document).status == 404);
    CHECK(update("k0", "\"1-a\"", envelope(u"no base"_s)).status == 412);
    const HttpResponse created = create("k1", envelope(u"one"_s));
    CHECK(created.status == 201);
    CHECK(created.headers["etag"] == quote(json(created).value("etag"_L1).toString()));
    CHECK(create("k2", envelope(u"again"_s)).status == 412);
    CHECK(update("k3", "W/" + created.headers["etag"], envelope(u"weak"_s)).status == 412);
    const HttpResponse updated = update("k4", created.headers["etag"], envelope(u"two"_s));
    CHECK(updated.status == 200);
    CHECK(update("k5", created.headers["etag"], envelope(u"stale"_s)).status == 412);
    CHECK(payload() == u"two"_s);
    CHECK(send("GET", document).headers["etag"] == updated.headers["etag"]);
}

TEST_CASE_METHOD(ApiClient, "A write needs a precondition, a key and a valid envelope") {
    const QByteArray body = envelope(u"one"_s);
    const HttpResponse unconditional = send("PUT", document, {{"idempotency-key", "k"}}, body);
    CHECK(unconditional.status == 428);
    CHECK(unconditional.headers["content-type"] == "application/problem+json");
    CHECK(update("k", "*", body).status == 428);
    CHECK(send("PUT", document, {{"if-none-match", "*"}}, body).status == 400);
    CHECK(create(QByteArray(256, 'k'), body).status == 400);
    for (const QByteArray& bad :
         {QByteArray("{"), QByteArray("[]"), QByteArray(R"({"payload":"x"})"), QByteArray(5000, '['),
          QByteArray(body).replace("\"one\"", "1"), QByteArray(body).replace("[]", "[7]")}) {
        CHECK(parseProblem(json(create("k", bad))) == Problem::InvalidDocument);
    }
    CHECK(send("GET", "documents/../users").status == 400);
    CHECK(send("DELETE", document).headers["allow"] == "GET, PUT");
    CHECK(send("GET", "nothing").status == 404);
    CHECK(fleet.commits() == 0);
}

TEST_CASE_METHOD(ApiClient, "What would mislead or stall other devices is refused") {
    const QByteArray body = envelope(u"one"_s);
    const QByteArray deep =
        body.chopped(1) + R"(,"extra":)" + QByteArray(1020, '[') + QByteArray(1020, ']') + '}';
    CHECK(create("deep", deep).status == 400);
    const QByteArray etag = create("first", body).headers["etag"];
    CHECK(update("same revision", etag, QByteArray(body).replace("\"one\"", "\"two\"")).status == 400);
    CHECK(payload() == u"one"_s);
}

TEST_CASE_METHOD(ApiClient, "A repeated key gets the stored result, ahead of the precondition") {
    const QByteArray body = envelope(u"one"_s);
    const HttpResponse first = create("\"key\"", body);
    CHECK_FALSE(first.headers.contains("idempotent-replayed"));
    update("other", first.headers["etag"], envelope(u"two"_s));

    const HttpResponse again = create("key", body);
    CHECK(again.status == 201);
    CHECK(again.body == first.body);
    CHECK(again.headers["idempotent-replayed"] == "true");
    CHECK(create("key", envelope(u"other"_s)).status == 422);
    CHECK(payload() == u"two"_s);

    fleet.advanceClocks(api::keyLifetime + 1s);
    CHECK(create("key", body).status == 412);
}

TEST_CASE_METHOD(ApiClient, "A failure of the storage is a 503, and is not stored") {
    const QByteArray body = envelope(QString(500'000, u'x'));
    must(fleet.serverDatabase().read([](Transaction& sql) { sql.run("PRAGMA max_page_count = 1"); }));
    const HttpResponse failed = create("key", body);
    CHECK(failed.status == 503);
    CHECK(failed.headers.contains("retry-after"));
    must(fleet.serverDatabase().read([](Transaction& sql) { sql.run("PRAGMA max_page_count = 100000"); }));
    CHECK(create("key", body).status == 201);
}

TEST_CASE_METHOD(ApiClient,
                 "Each operation of a batch has its own status, and shares its key with a single write") {
    const QByteArray body = envelope(u"one"_s);
    const auto operation = [&](const QByteArray& key, const QByteArray& condition, const QByteArray& sent) {
        return R"({"id":")" + id + R"(","key":")" + key + "\"," + condition + R"("envelope":)" + sent + '}';
    };
    const QByteArray creates = R"("ifNoneMatch":"*",)";
    const QByteArrayList operations{operation("a", creates, body),
                                    operation("b", creates, envelope(u"two"_s)), operation("c", {}, body),
                                    operation("d", creates, "{}"), operation("a", creates, body)};
    const QJsonArray results =
        json(send("POST", "batch", {}, R"({"operations":[)" + operations.join(',') + "]}"))
            .value("results"_L1)
            .toArray();
    std::vector<int> statuses;
    for (const auto& result : results) {
        statuses.push_back(result["status"_L1].toInt());
    }
    CHECK(statuses == std::vector{201, 412, 428, 400, 201});
    CHECK(results[4]["replayed"_L1] == true);
    CHECK(create("a", body).headers["idempotent-replayed"] == "true");
    CHECK(send("POST", "batch", {}, R"({"operations":[{})" + QByteArray(",{}").repeated(512) + "]}").status ==
          413);
}

TEST_CASE_METHOD(ApiClient,
                 "The envelope keeps its key, its blobs and members that the server does not know") {
    const QByteArray body =
        envelope(u"sealed"_s).chopped(1) + R"(,"key":"k1","blobs":["b1"],"future":{"a":1}})";
    create("key", body);
    QJsonObject stored = json(send("GET", document)).value("envelope"_L1).toObject();
    stored.remove("ancestry"_L1);
    CHECK(stored == parseObject(body).value());
}

TEST_CASE_METHOD(ApiClient, "The feed pages from a cursor, and refuses one from another history") {
    for (const QByteArray digit : {"1", "2", "3"}) {
        document = "documents/" + id.chopped(1) + digit;
        create(digit, envelope(QString::fromLatin1(digit)));
    }
    const QJsonObject first = json(send("GET", "changes?limit=2"));
    CHECK(first["documents"_L1].toArray().size() == 2);
    CHECK(first["more"_L1] == true);
    const QJsonObject second =
        json(send("GET", "changes?cursor=" + first["cursor"_L1].toString().toLatin1()));
    CHECK(second["documents"_L1][0]["envelope"_L1]["payload"_L1] == u"3"_s);
    CHECK(second["more"_L1] == false);
    CHECK(second["cursor"_L1] == second["mark"_L1]);

    CHECK(send("GET", "changes?cursor=2-abc").status == 410);
    CHECK(send("GET", document, {{"satchel-seen", "9-abc"}}).status == 410);
    for (const QByteArray query : {"cursor=x", "cursor=1-a.5", "limit=-1", "wait=soon"}) {
        CHECK(send("GET", "changes?" + query).status == 400);
    }
}

TEST_CASE_METHOD(ApiClient, "An ETag never repeats after a restore") {
    const QByteArray backup = fleet.backUpServer();
    const QByteArray etag = create("a", envelope(u"one"_s)).headers["etag"];
    fleet.restoreServer(backup);
    create("b", envelope(u"other"_s));
    CHECK(update("c", etag, envelope(u"blind"_s)).status == 412);
}

TEST_CASE_METHOD(ApiClient, "Users share no documents, keys or sessions") {
    const QByteArray etag = create("key", envelope(u"Ada's"_s)).headers["etag"];
    const QByteArray session =
        json(send("GET", "sessions")).value("sessions"_L1)[0]["id"_L1].toString().toLatin1();
    const Token ada = std::exchange(token, fleet.issueToken(u"bob"_s));
    CHECK(send("GET", document).status == 404);
    CHECK(json(send("GET", "changes")).value("documents"_L1).toArray().isEmpty());
    CHECK(update("other", etag, envelope(u"Bob's"_s)).status == 412);
    CHECK(create("key", envelope(u"Bob's"_s)).status == 201);
    CHECK(send("GET", document, {{"satchel-user", "ada"}}).status == 403);
    CHECK(send("DELETE", "sessions/" + session).status == 404);
    token = ada;
    CHECK(payload() == u"Ada's"_s);
}

TEST_CASE_METHOD(ApiClient, "Each device has a token that can be revoked alone, and only hashes are stored") {
    const auto hash = must(server::hashPassword(u"pässword"_s));
    CHECK(hash.text.startsWith("$argon2id$"_L1));
    must(fleet.serverDatabase().write(
        [&](Transaction& sql) { server::Accounts(sql).addUser(u"Zoë"_s, hash); }));
    const auto signIn = [&](const QString& user, const QString& secret) {
        return send("POST", "sessions", {},
                    serialize(QJsonObject{{u"user"_s, user}, {u"password"_s, secret}}));
    };
    CHECK(signIn(u"zoë"_s, u"wrong"_s).status == 401);
    CHECK(signIn(u"nobody"_s, u"pässword"_s).body == signIn(u"zoë"_s, u"wrong"_s).body);
    const QJsonObject first = json(signIn(u" ZOE\u0308"_s, u"pa\u0308ssword"_s));
    token = {json(signIn(u"zoë"_s, u"pässword"_s)).value("token"_L1).toString()};
    CHECK_FALSE(fleet.backUpServer().contains(token.text.toLatin1()));

    CHECK(send("DELETE", "sessions/" + first["id"_L1].toString().toLatin1()).status == 200);
    CHECK(send("GET", "changes").status == 200);
    token = {first["token"_L1].toString()};
    CHECK(send("GET", "changes").status == 401);
}

TEST_CASE("Key files are each user's own, and bounded") {
    Fleet fleet;
    const auto call = [&](const QString& user, const QByteArray& method, const QByteArray& body = {}) {
        return fleet.handle({method,
                             "/api/v1/keys",
                             {{"authorization", "Bearer " + fleet.issueToken(user).text.toLatin1()}},
                             body});
    };
    CHECK(call(u"ada"_s, "POST", R"({"add":["one","two"]})").status == 200);
    CHECK(call(u"bob"_s, "POST", R"({"remove":["one"]})").body.trimmed() == R"({"keys":[]})");

    QJsonArray many;
    for (int file = 0; file < api::maxKeyFiles; ++file) {
        many.append(QString::number(file));
    }
    for (const QByteArray& bad :
         QByteArrayList{"[]", R"({"add":"one"})", R"({"add":[1]})", serialize(QJsonObject{{u"add"_s, many}}),
                        R"({"add":[")" + QByteArray(3000, 'k') + R"("]})"}) {
        CHECK(call(u"ada"_s, "POST", bad).status == 400);
    }
    CHECK(call(u"ada"_s, "GET").body.trimmed() == R"({"keys":["one","two"]})");
}

} // namespace
} // namespace satchel::test
