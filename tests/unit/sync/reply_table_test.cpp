#include "app/library/library.h"
#include "sync/support/json.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

HttpResponse webPage(int status) {
    return {status, {{"content-type", "text/html"}}, "<html>Welcome to the hotel</html>"};
}

HttpResponse ours(Problem problem, const QString& detail = {}) {
    return server::toResponse(server::problem(problem, detail));
}

Network refusing(const QByteArray& text, const HttpResponse& response) {
    return [=](const HttpRequest& request, const Forward& forward) {
        return request.body.contains(text) ? response : forward(request);
    };
}

TEST_CASE_METHOD(TwoDevices, "A reply that settles nothing keeps the entry, and stops the flush") {
    const HttpResponse reply = GENERATE(
        HttpResponse{408}, ours(Problem::KeyInUse), HttpResponse{425}, HttpResponse{429}, HttpResponse{500},
        ours(Problem::Unavailable), webPage(502), webPage(511), webPage(200), webPage(400), webPage(403),
        webPage(404), webPage(412), HttpResponse{302, {{"location", "https://login.example.com"}}},
        HttpResponse{204}, HttpResponse{400, {}, R"({"error":"from a gateway"})"},
        HttpResponse{200, {}, R"({"id":"cut sho)"},
        HttpResponse{200, {}, R"({"id":"5f0c2a54-52a1-4c3e-9f3b-0a8e7a1d2c11","etag":"9-a","mark":"9-a"})"});
    const bool inBatch = GENERATE(false, true);
    CAPTURE(reply.status, reply.body, inBatch);
    laptop.write(id, u"precious"_s);
    if (inBatch) {
        laptop.create(u"too"_s);
    }
    laptop.network = answeringWrites(reply);
    CHECK(laptop.sync().lastOutcome == SyncOutcome::Failed);
    CHECK(laptop.requests.size() == 1);
    CHECK(laptop.entry(id)->state == EntryState::Frozen);
    CHECK(laptop.status().state == SyncState::Failing);
    CHECK_FALSE(laptop.status().lastError.isEmpty());

    laptop.network = {};
    fleet.settle();
    CHECK(phone.body(id) == u"precious"_s);
    CHECK(laptop.status().lastError.isEmpty());
}

TEST_CASE_METHOD(TwoDevices, "A feed that cannot be read changes nothing") {
    const HttpResponse reply =
        GENERATE(webPage(200), webPage(404), webPage(410), HttpResponse{200, {}, "{}"},
                 HttpResponse{200, {}, R"({"documents":[{"id":1}],"cursor":"9-a","mark":"9-a"})"});
    phone.write(id, u"news"_s);
    phone.sync();
    laptop.network = [&](const HttpRequest& /*request*/, const Forward& /*forward*/) {
        return HttpResponse(reply);
    };
    CHECK(laptop.sync().lastOutcome == SyncOutcome::Failed);
    CHECK(laptop.status().counts == OutboxCounts());
    laptop.network = {};
    laptop.sync();
    CHECK(laptop.bodies() == QStringList{u"news"_s});
}

TEST_CASE_METHOD(TwoDevices, "With no reply the device is offline") {
    laptop.write(id, u"waiting"_s);
    laptop.network = offline();
    CHECK(laptop.sync().lastOutcome == SyncOutcome::Unreachable);
    CHECK(laptop.status().state == SyncState::Offline);
    CHECK(laptop.status().counts.pending == 1);
}

TEST_CASE_METHOD(TwoDevices, "Retry-After is understood as seconds and as a date") {
    const Headers headers =
        GENERATE(Headers{{"retry-after", "120"}}, Headers{{"retry-after", "Tue, 01 Jun 2027 10:02:00 GMT"},
                                                          {"date", "Tue, 01 Jun 2027 10:00:00 GMT"}});
    laptop.write(id, u"waiting"_s);
    laptop.network = answeringWrites({429, headers});
    CHECK(laptop.sync().retryAfter == 120s);
}

TEST_CASE_METHOD(TwoDevices, "A revoked token keeps everything until the next sign-in") {
    laptop.write(id, u"waiting"_s);
    fleet.revoke(laptop.token);
    CHECK(laptop.sync().lastOutcome == SyncOutcome::SignedOut);
    CHECK(laptop.status().state == SyncState::SignedOut);
    laptop.signIn(u"ada"_s);
    fleet.settle();
    CHECK(phone.body(id) == u"waiting"_s);
}

TEST_CASE_METHOD(TwoDevices, "An entry is never accepted as another user's") {
    laptop.write(id, u"Ada's secret"_s);
    laptop.token = fleet.issueToken(u"bob"_s);
    CHECK(laptop.sync().lastOutcome == SyncOutcome::SignedOut);
    CHECK(fleet.commits() == 1);
}

TEST_CASE_METHOD(TwoDevices, "A 413 halves the batch, and rejects only the note that is too large alone") {
    for (int number = 0; number < 20; ++number) {
        laptop.create(u"note %1"_s.arg(number));
        if (number == 9) {
            laptop.write(id, u"huge"_s);
        }
    }
    laptop.network = refusing("huge", webPage(413));
    CHECK(laptop.sync().lastOutcome == SyncOutcome::Reached);
    CHECK(laptop.status().counts == OutboxCounts{.rejected = 1});
    CHECK(laptop.status().state == SyncState::Rejected);
    CHECK(laptop.body(id) == u"huge"_s);
    phone.sync();
    CHECK(phone.bodies().size() == 21);
}

TEST_CASE_METHOD(TwoDevices, "A rejected note waits with its reason until the user acts") {
    laptop.write(id, u"odd"_s);
    laptop.network = refusing("odd", ours(Problem::InvalidDocument, u"the reason"_s));
    laptop.sync();
    laptop.sync();
    CHECK(laptop.writes().size() == 1);
    CHECK(laptop.entry(id)->lastError == u"the reason"_s);

    laptop.network = {};
    QString expected;
    SECTION("by editing") {
        laptop.write(id, expected = u"mended"_s);
    }
    SECTION("by sending it again") {
        must(laptop.store().write([&](StoreTransaction& store) { Document(store, id).resend(); }));
        expected = u"odd"_s;
    }
    SECTION("by discarding it") {
        must(laptop.store().write([&](StoreTransaction& store) { Library(store).discardRejected(id); }));
        expected = u"Meet at noon on Friday.\n"_s;
    }
    fleet.settle();
    CHECK(laptop.bodies() == QStringList{expected});
    CHECK(phone.bodies() == QStringList{expected});
    CHECK(laptop.history(id).contains(u"odd"_s));
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "Discarding a rejected note that the server never had keeps it in the trash") {
    const DocumentId huge = laptop.create(u"huge"_s);
    laptop.network = refusing("huge", {413});
    laptop.sync();
    must(laptop.store().write([&](StoreTransaction& store) { Library(store).discardRejected(huge); }));
    laptop.sync();
    CHECK(laptop.note(huge)->isTrashed());
    CHECK(laptop.body(huge) == u"huge"_s);
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "A remote that is not as we thought is read, and then written under a new key") {
    const HttpResponse reply = GENERATE(ours(Problem::KeyReused), ours(Problem::NoSuchDocument),
                                        HttpResponse{404}, HttpResponse{410});
    laptop.write(id, u"edit"_s);
    laptop.network = [&](const HttpRequest& request, const Forward& forward) {
        return laptop.requests.size() == 1 ? reply : forward(request);
    };
    CHECK(laptop.sync().lastOutcome == SyncOutcome::Reached);
    CHECK(laptop.requests.at(2).method == "GET");
    CHECK(laptop.requests.at(2).target.endsWith(id.text().toLatin1()));
    CHECK(laptop.writes().at(1).headers["idempotency-key"] !=
          laptop.writes().at(0).headers["idempotency-key"]);
    phone.sync();
    CHECK(phone.body(id) == u"edit"_s);
}

TEST_CASE_METHOD(TwoDevices, "A 412 that never ends is reported, not chased for ever") {
    laptop.write(id, u"edit"_s);
    laptop.network = answeringWrites(ours(Problem::StaleBase));
    CHECK(laptop.sync().lastOutcome == SyncOutcome::Failed);
    CHECK(laptop.status().counts.pending == 1);
}

TEST_CASE_METHOD(TwoDevices, "A note that keeps failing holds up only itself") {
    laptop.write(id, u"poison"_s);
    for (int number = 0; number < 100; ++number) {
        laptop.create(u"note %1"_s.arg(number));
    }
    const DocumentId incoming = phone.create(u"incoming"_s);
    phone.sync();
    laptop.network = refusing("poison", {500});
    laptop.sync(Round::Delays::Honour);
    laptop.sync(Round::Delays::Honour);
    CHECK(laptop.status().counts == OutboxCounts{.pending = 1, .stuck = 1});
    CHECK(laptop.note(incoming));

    laptop.requests.clear();
    laptop.create(u"later"_s);
    const RoundResult result = laptop.sync(Round::Delays::Honour);
    CHECK(result.lastOutcome == SyncOutcome::Reached);
    CHECK(result.nextDue > 0s);
    CHECK(laptop.writes().size() == 1);

    // Its retry still comes when the clock has been set back.
    laptop.network = {};
    laptop.clock.skew = -24h * 365;
    laptop.sync(Round::Delays::Honour);
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "A server that takes no write at all is not hammered in search of a culprit") {
    for (int number = 0; number < 100; ++number) {
        laptop.create(u"note %1"_s.arg(number));
    }
    laptop.network = answeringWrites({500});
    for (int round = 0; round < 10; ++round) {
        laptop.requests.clear();
        CHECK(laptop.sync().lastOutcome == SyncOutcome::Failed);
        CHECK(laptop.writes().size() <= 10);
    }
}

TEST_CASE_METHOD(TwoDevices, "The ETag comes from the body, so a proxy may do as it likes with the header") {
    laptop.network = [](const HttpRequest& request, const Forward& forward) {
        HttpResponse response = forward(request);
        response.headers["etag"] = "W/\"mangled-gzip\"";
        return response;
    };
    for (const QString& body : {u"one"_s, u"two"_s}) {
        laptop.write(id, body);
        laptop.sync();
    }
    CHECK(laptop.writes().size() == 2);
    CHECK(laptop.status().state == SyncState::Synced);
}

TEST_CASE_METHOD(TwoDevices, "A version that cannot be read is named, and replaces nothing") {
    const auto [payload, key] =
        GENERATE(std::pair(u"not JSON"_s, std::optional<KeyId>()),
                 std::pair(uR"({"format":1,"kind":"note"})"_s, std::optional<KeyId>()),
                 std::pair(uR"({"format":2,"kind":"note","fields":{}})"_s, std::optional<KeyId>()),
                 std::pair(u"c2VhbGVk"_s, std::optional(KeyId{u"k1"_s})));
    const Envelope unreadable{.revision = RevisionId::generate(fleet.random()),
                              .parents = {phone.head(id)},
                              .key = key,
                              .payload = payload};
    phone.write(id, u"swapped on its way"_s);
    const DocumentId good = phone.create(u"good"_s);
    phone.network = [&](HttpRequest request, const Forward& forward) {
        if (auto batch = parseObject(request.body)) {
            QJsonArray operations = batch->value("operations"_L1).toArray();
            QJsonObject first = operations[0].toObject();
            first["envelope"_L1] = toJson(unreadable);
            operations[0] = first;
            request.body = serialize(QJsonObject{{u"operations"_s, operations}});
        }
        return forward(request);
    };
    phone.sync();

    laptop.sync();
    CHECK(laptop.note(good));
    CHECK(laptop.body(id) == u"Meet at noon on Friday.\n"_s);
    CHECK(laptop.status().state == SyncState::Rejected);
    // With no edit of its own, a device neither reverts the note nor deletes it, even if asked to send again.
    TestDevice& tablet = fleet.addDevice(u"Tablet"_s);
    for (TestDevice* device : {&laptop, &tablet}) {
        device->sync();
        must(device->store().write([&](StoreTransaction& store) { Document(store, id).resend(); }));
        device->sync();
        CHECK(device->writes().empty());
        CHECK(device->status().counts.rejected == 1);
        CHECK(device->status().counts.unsent() == 0);
    }
    laptop.write(id, u"still editable"_s);
    laptop.sync();
    CHECK(laptop.writes().empty());

    must(laptop.store().write([&](StoreTransaction& store) { Document(store, id).resend(); }));
    laptop.sync();
    CHECK(laptop.status().state == SyncState::Synced);
}

} // namespace
} // namespace satchel::test
