#include "app/service/note_kinds.h"
#include "sync/remotes/base/network_transport.h"
#include "sync/service/sync_service.h"
#include "tests/support/canned_server.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"

namespace satchel::test {
namespace {

QByteArray httpReply(const QByteArray& statusAndHeaders, const QByteArray& body = {}) {
    return "HTTP/1.1 " + statusAndHeaders +
           "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

Result<HttpResponse> send(const CannedServer& server, Duration patience = stallLimit) {
    NetworkTransport transport(QUrl(server.address()), {});
    std::optional<Result<HttpResponse>> response;
    transport.send({"PUT", "/x", {{"authorization", "Bearer secret"}}, "body"}, patience,
                   [&](const Result<HttpResponse>& result) { response = result; });
    waitUntil([&] { return response.has_value(); });
    return *response;
}

// The service on its thread, with one change waiting, against a server that always says the same.
struct Service {
    explicit Service(const QByteArray& reply) : server(reply) {
        must(device.store().write([&](StoreTransaction& store) {
            bindAccount(store, {QUrl(server.address()), u"ada"_s}, {u"name"_s}, {api::keyLifetime});
        }));
        device.create(u"waiting"_s);
        QObject::connect(&service, &SyncService::becameIdle, &service, [this] { ++becameIdle; });
    }

    void requestAndApply(Trigger trigger) {
        const int before = becameIdle;
        service.request(trigger);
        waitUntil([&] { return becameIdle > before; });
    }
    qsizetype requests() const { return server.received.count("HTTP/1.1"); }

    CannedServer server;
    Fleet fleet;
    TestDevice& device = fleet.addDevice(u"Laptop"_s, {});
    Result<Token> token = Token{u"secret"_s};
    int becameIdle = 0;
    SyncService service{device.databasePath(), noteKinds(),
                        [this](const RemoteBinding& /*link*/, const auto& done) {
                            done(token ? Result<Secrets>(Secrets{*token}) : token.error());
                        }};
};

TEST_CASE("No token follows a redirect") {
    const CannedServer elsewhere(httpReply("200 OK"));
    const CannedServer server(httpReply("307 Moved\r\nLocation: " + elsewhere.address().toLatin1()));
    CHECK(must(send(server)).status == 307);
    CHECK(elsewhere.received.isEmpty());
}

TEST_CASE("A reply that is cut short, or never comes, is no reply") {
    CHECK_FALSE(send(CannedServer(httpReply("200 OK", "0123456789").chopped(5))));
    const auto hung = send(CannedServer(QByteArray()), 100ms);
    REQUIRE_FALSE(hung);
    CHECK(hung.error().message.contains("did not answer in time"_L1));
}

TEST_CASE("Edits wait for the back-off; Sync Now and reachability cut it short; three failures are a stall") {
    Service failing(httpReply("503 Busy\r\nRetry-After: 3600"));
    failing.service.keepRunning();
    waitUntil([&] { return failing.becameIdle == 1; });
    failing.requestAndApply(Trigger::Edit);
    failing.requestAndApply(Trigger::WindowActivated);
    CHECK(failing.requests() == 1);
    failing.requestAndApply(Trigger::SyncNow);
    CHECK(failing.requests() == 2);
    CHECK_FALSE(failing.service.status().stalled);
    failing.requestAndApply(Trigger::Reachability);
    CHECK(failing.requests() == 3);
    CHECK(failing.service.status().stalled);
}

TEST_CASE("The retry timer fires by itself") {
    Service failing(httpReply("503 Busy"));
    failing.service.keepRunning();
    CHECK(eventually([&] { return failing.requests() == 2; }));
}

TEST_CASE("Signed out, the service pauses until it is asked") {
    Service signedOut(httpReply("401 No"));
    signedOut.requestAndApply(Trigger::SyncNow);
    CHECK(signedOut.service.status().state == SyncState::SignedOut);
    signedOut.requestAndApply(Trigger::Timer);
    signedOut.requestAndApply(Trigger::Reachability);
    CHECK(signedOut.requests() == 1);
}

TEST_CASE("Paused, it drops the request under way and makes no other") {
    Service hung(QByteArray{});
    hung.service.keepRunning();
    waitUntil([&] { return hung.requests() == 1; });
    must(hung.device.store().write([](StoreTransaction& store) { savePauses(store.sql, {.byUser = true}); }));
    hung.requestAndApply(Trigger::SyncNow);
    CHECK(hung.service.status().isPaused());
    CHECK_FALSE(hung.service.status().active);
    CHECK(hung.requests() == 1);
}

TEST_CASE("A keychain that will not answer is not taken for being signed out") {
    Service locked(httpReply("503 Busy"));
    locked.token = Error{Cause::Keychain, u"locked"_s};
    locked.requestAndApply(Trigger::SyncNow);
    CHECK(locked.service.status().state == SyncState::KeychainUnavailable);
    CHECK(locked.service.status().lastError == u"locked"_s);
    locked.token = Token{u"secret"_s};
    locked.requestAndApply(Trigger::SyncNow);
    CHECK(locked.server.received.contains("Bearer secret"));
}

} // namespace
} // namespace satchel::test
