#include "sync/support/json.h"
#include "tests/support/api_client.h"
#include "tests/support/catch.h"
#include "tests/support/raw_database.h"

#include <QJsonArray>

namespace satchel::test {
namespace {

TEST_CASE_METHOD(ApiClient, "Writes are compare-and-swap, with the ETag in the header and the body",
                 "[api]") {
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

TEST_CASE_METHOD(ApiClient, "A write needs a precondition, a key and a valid envelope", "[api]") {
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

TEST_CASE_METHOD(ApiClient, "What would mislead or stall other devices is refused", "[api]") {
    const QByteArray body = envelope(u"one"_s);
    const QByteArray deep =
        body.chopped(1) + R"(,"extra":)" + QByteArray(1020, '[') + QByteArray(1020, ']') + '}';
    CHECK(create("deep", deep).status == 400);
    const QByteArray etag = create("first", body).headers["etag"];
    CHECK(update("same revision", etag, QByteArray(body).replace("\"one\"", "\"two\"")).status == 400);
    CHECK(payload() == u"one"_s);
}

TEST_CASE_METHOD(ApiClient, "A repeated key gets the stored result, ahead of the precondition", "[api]") {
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

TEST_CASE_METHOD(ApiClient, "A failure of the storage is a 503, and is not stored", "[api]") {
    const QByteArray body = envelope(u"one"_s);
    const RawDatabase raw(fleet.serverStorage().address());
    raw.run(u"ALTER TABLE revisions RENAME TO away"_s);
    const HttpResponse failed = create("key", body);
    CHECK(failed.status == 503);
    CHECK(failed.headers.contains("retry-after"));
    raw.run(u"ALTER TABLE away RENAME TO revisions"_s);
    CHECK(create("key", body).status == 201);
}

TEST_CASE_METHOD(ApiClient, "Changes share a commit, and one that fails takes no other with it", "[api]") {
    const auto writing = [&](const QByteArray& digit) {
        const Headers headers{{"authorization", "Bearer " + token.text.toLatin1()},
                              {"if-none-match", "*"},
                              {"idempotency-key", digit}};
        const HttpRequest request{"PUT", "/api/v1/" + document.chopped(1) + digit, headers,
                                  envelope(u"text"_s)};
        return std::get<server::Change>(fleet.api().plan(fleet.serverDatabase(), request, {}).step);
    };
    const server::Change failing{.apply = [](Transaction& sql) {
        sql.run("DELETE FROM documents");
        sql.run("INSERT INTO commits (owner, sequence, stamp) VALUES (NULL, 1, '')");
        return server::Answer{};
    }};
    const std::vector changes{writing("1"), failing, writing("2")};
    CHECK(std::ranges::none_of(server::commitChanges(fleet.serverDatabase(), changes),
                               &std::optional<server::Answer>::has_value));
    std::vector<int> alone;
    alone.reserve(changes.size());
    for (const server::Change& change : changes) {
        alone.push_back(server::commitChanges(fleet.serverDatabase(), {&change, 1}).front().value().status);
    }
    CHECK(alone == std::vector{201, 503, 201});
    CHECK(json(send("GET", "changes")).value("documents"_L1).toArray().size() == 2);
}

TEST_CASE_METHOD(ApiClient, "Writes of several users share a commit, and each sees its user's earlier ones",
                 "[api]") {
    const std::array tokens{token, fleet.issueToken(u"grace"_s)};
    const QByteArray body = envelope(u"it's \\ ? );"_s);
    const auto writing = [&](size_t user, const QByteArray& digit, const QByteArray& key) {
        const Headers headers{{"authorization", "Bearer " + tokens.at(user).text.toLatin1()},
                              {"if-none-match", "*"},
                              {"idempotency-key", key + "'),(?\\'"}};
        const HttpRequest request{"PUT", "/api/v1/" + document.chopped(1) + digit, headers, body};
        return std::get<server::Change>(fleet.api().plan(fleet.serverDatabase(), request, {}).step);
    };
    QStringList outcomes;
    for (const auto& answer :
         server::commitChanges(fleet.serverDatabase(),
                               std::vector{writing(0, "1", "a"), writing(1, "1", "a"), writing(1, "2", "b"),
                                           writing(0, "1", "c"), writing(0, "2", "d")})) {
        outcomes +=
            u"%1 %2"_s.arg(answer.value().status).arg(answer->body["mark"_L1].toString().section(u'-', 0, 0));
    }
    CHECK(outcomes.join(u',') == "201 1,201 1,201 2,412 ,201 2"_L1);
    CHECK(payload() == u"it's \\ ? );"_s);
    CHECK(create("a'),(?\\'", body).headers["idempotent-replayed"] == "true");
    CHECK(json(send("GET", "usage"))["usedBytes"_L1].toInteger() == 2 * (body.size() + 32));
}

TEST_CASE_METHOD(ApiClient, "Text that a database could misread is kept exactly, or refused", "[api]") {
    const QString text = awkwardText() + R"('); DROP TABLE users; -- \' $1 ?)"_L1;
    CHECK(create(R"(it's \ $1 ?)", envelope(text)).status == 201);
    CHECK(payload() == text);
    const QByteArray bytes = noise(3000) + QByteArray(3, '\0');
    CHECK(putChunk("b/0", bytes).status == 200);
    CHECK(send("GET", "blobs/b/0").body == bytes);
    CHECK(putChunk("b/1", {}).status == 200);
    CHECK(send("GET", "blobs/b/1").body.isEmpty());

    CHECK(create("nul", envelope(text).chopped(1) + R"(,"seal":"a\u0000"})").status == 400);
    CHECK(create("nul", envelope(text, {{text.left(100)}})).status == 400);
    CHECK(send("POST", "blobs", {}, R"({"blobs":["a\u0000"]})").status == 400);
    CHECK(send("POST", "keys", {}, R"({"add":["a\u0000"]})").status == 400);
    CHECK(send("POST", "keys", {}, serialize(QJsonObject{{u"add"_s, QJsonArray{QString(2000, u'中')}}}))
              .status == 400);
    CHECK(signIn(text, text).status == 401);
}

TEST_CASE_METHOD(ApiClient, "JSON that would take far more memory than its length is refused unparsed",
                 "[api]") {
    const QByteArray values = QByteArray("[0],").repeated(1'100'000);
    CHECK(create("wide", envelope(u"one"_s).chopped(1) + R"(,"extra":[)" + values + "0]}").status == 413);
    CHECK(create("deep", QByteArray(1'000'000, '[')).status == 400);
    CHECK(create("text", envelope(u'"' + QString::fromLatin1(values))).status == 201);
}

TEST_CASE_METHOD(ApiClient,
                 "The OpenAPI description has every route and no other, and each answers as described",
                 "[api]") {
    QByteArrayList routes = server::routeNames();
    QByteArrayList described = describedRoutes();
    std::ranges::sort(routes);
    std::ranges::sort(described);
    REQUIRE(routes.join('\n') == described.join('\n'));

    changeAccounts(
        [](server::Accounts accounts) { accounts.addUser(u"bob"_s, must(server::hashPassword(u"pw"_s))); });
    create("first", envelope(u"one"_s));
    const std::map<QByteArray, std::function<HttpResponse()>> examples{
        {"POST /sessions", [&] { return signIn(u"bob"_s, u"pw"_s); }},
        {"DELETE /sessions/{id}", [&] { return send("DELETE", "sessions/current"); }},
        {"PUT /documents/{id}",
         [&] { return update("next", send("GET", document).headers["etag"], envelope({})); }},
        {"GET /blobs/{id}/{number}",
         [&] { return putChunk("b/0", "bytes").status == 200 ? send("GET", "blobs/b/0") : HttpResponse(); }},
        {"PUT /blobs/{id}/{number}", [&] { return putChunk("b/1", "bytes"); }},
        {"POST /invitations",
         [&] {
             return send("POST", "invitations", {},
                         R"({"proof":"as long a proof as an invitation needs","box":"b"})");
         }},
        {"POST /batch", [&] { return send("POST", "batch", {}, R"({"operations":[]})"); }},
        {"POST /keys", [&] { return send("POST", "keys", {}, R"({"remove":["old"]})"); }}};
    for (const QByteArray& route : routes) {
        CAPTURE(route);
        const QByteArray method = route.split(' ').first();
        const QByteArray path =
            route.mid(route.indexOf('/') + 1).replace("{id}", id).replace("{number}", "0");
        const QByteArray body = method == "POST" ? R"({"blobs":["b"]})" : "";
        token = {u"unknown"_s};
        CHECK((parseProblem(json(send(method, path, {}, body))) != Problem::SignedOut) ==
              isDescribedAsOpen(route));
        token = fleet.issueToken(u"ada"_s);
        CHECK((examples.contains(route) ? examples.at(route)() : send(method, path, {}, body)).status / 100 ==
              2);
    }

    const HttpRequest health{"GET", "/api/v1/health"};
    const Headers asJson{{"content-type", "application/json"}};
    CHECK(departuresFromDescription(health, {200, asJson, R"({"status":"ok","new":1})"}).size() == 1);
    CHECK(departuresFromDescription(health, {200, asJson, "{}"}).size() == 1);
    CHECK(departuresFromDescription(health, {201, asJson, R"({"status":"ok"})"}).size() == 1);
}

TEST_CASE_METHOD(ApiClient,
                 "Each operation of a batch has its own status, and shares its key with a single write",
                 "[api]") {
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

TEST_CASE_METHOD(ApiClient, "The envelope keeps its key, its blobs and members that the server does not know",
                 "[api]") {
    const QByteArray body =
        envelope(u"sealed"_s).chopped(1) + R"(,"key":"k1","blobs":["b1"],"future":{"a":1}})";
    create("key", body);
    QJsonObject stored = json(send("GET", document)).value("envelope"_L1).toObject();
    stored.remove("ancestry"_L1);
    CHECK(stored == parseObject(body).value());
}

TEST_CASE_METHOD(ApiClient, "The feed pages from a cursor, and refuses one from another history", "[api]") {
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

TEST_CASE_METHOD(ApiClient, "An ETag never repeats after a restore", "[api]") {
    const QByteArray backup = fleet.backUpServer();
    const QByteArray etag = create("a", envelope(u"one"_s)).headers["etag"];
    fleet.restoreServer(backup);
    create("b", envelope(u"other"_s));
    CHECK(update("c", etag, envelope(u"blind"_s)).status == 412);
}

TEST_CASE_METHOD(ApiClient, "Each device has a token that can be revoked alone, and only hashes are stored",
                 "[api]") {
    const auto hash = must(server::hashPassword(u"pässword"_s));
    CHECK(hash.text.startsWith("$argon2id$"_L1));
    must(fleet.serverDatabase().write(
        [&](Transaction& sql) { server::Accounts(sql).addUser(u"Zoë"_s, hash); }));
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

TEST_CASE("Key files are each user's own, and bounded", "[api]") {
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
