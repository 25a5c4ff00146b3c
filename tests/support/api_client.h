#pragma once

#include "sync/support/json.h"
#include "tests/support/fleet.h"
#include "tests/support/openapi.h"

namespace satchel::test {

// Calls the API in this process. Every exchange is held against the OpenAPI description.
struct ApiClient {
    HttpResponse send(const QByteArray& method, const QByteArray& path, Headers headers = {},
                      const QByteArray& body = {}) {
        headers["authorization"] = "Bearer " + token.text.toLatin1();
        const HttpRequest request{method, "/api/v1/" + path, headers, body};
        HttpResponse response = fleet.handle(request, address);
        const QStringList departures = departuresFromDescription(request, response);
        ensure(departures.isEmpty(), departures.join(u'\n'));
        return response;
    }
    QByteArray envelope(const QString& payload, const std::vector<BlobId>& blobs = {}) {
        return serialize(toJson(
            Envelope{.revision = RevisionId::generate(fleet.random()), .blobs = blobs, .payload = payload}));
    }
    HttpResponse create(const QByteArray& key, const QByteArray& body) {
        return send("PUT", document, {{"if-none-match", "*"}, {"idempotency-key", key}}, body);
    }
    HttpResponse update(const QByteArray& key, const QByteArray& etag, const QByteArray& body) {
        return send("PUT", document, {{"if-match", etag}, {"idempotency-key", key}}, body);
    }
    HttpResponse putChunk(const QByteArray& name, const QByteArray& bytes) {
        return send("PUT", "blobs/" + name + "?sha256=" + chunkDigest(bytes), {}, bytes);
    }
    HttpResponse signIn(const QString& user, const QString& secret, const QString& deviceName = {}) {
        return send("POST", "sessions", {},
                    serialize(QJsonObject{
                        {u"user"_s, user}, {u"password"_s, secret}, {u"deviceName"_s, deviceName}}));
    }
    void changeAccounts(const std::function<void(server::Accounts)>& change) {
        must(fleet.serverDatabase().write([&](Transaction& sql) { change(server::Accounts(sql)); }));
    }
    static QJsonObject json(const HttpResponse& response) { return parseObject(response.body).value(); }
    QJsonValue payload() { return json(send("GET", document)).value("envelope"_L1)["payload"_L1]; }

    Fleet fleet;
    Token token = fleet.issueToken(u"ada"_s);
    QString address = u"192.0.2.1"_s;
    QByteArray id = "5f0c2a54-52a1-4c3e-9f3b-0a8e7a1d2c11";
    QByteArray document = "documents/" + id;
};

} // namespace satchel::test
