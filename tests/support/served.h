#pragma once

#include "sync/protocol/messages.h"
#include "sync/support/json.h"
#include "tests/support/processes.h"

#include <QTcpSocket>

namespace satchel::test {

// One request, byte for byte.
class RawRequest {
public:
    RawRequest(quint16 port, const QByteArray& bytes) {
        socket_.connectToHost(QHostAddress::LocalHost, port);
        ensure(socket_.waitForConnected(), u"cannot connect"_s);
        write(bytes);
    }
    void write(const QByteArray& bytes) {
        socket_.write(bytes);
        socket_.flush();
    }
    // All that has come so far.
    const QByteArray& reply() { return reply_ += socket_.isOpen() ? socket_.readAll() : QByteArray(); }
    bool isAnswered() { return reply().endsWith("}\n"); }
    bool isClosed() const { return socket_.state() == QAbstractSocket::UnconnectedState; }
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

// A real server, and a token of Ada's.
struct Served {
    explicit Served(const QStringList& options = {}) : server(options) { signIn(); }
    explicit Served(const std::shared_ptr<ServerStorage>& storage) : server(storage) {
        server.addUser(u"ada"_s);
        signIn();
    }

    QByteArray signingIn(const QString& secret = password, const QByteArray& headers = {},
                         const QString& user = u"ada"_s) const {
        return bytes("POST", "sessions", headers,
                     serialize(QJsonObject{{u"user"_s, user}, {u"password"_s, secret}}));
    }
    void signIn() {
        token = RawRequest(server.port(), signingIn()).json().value("token"_L1).toString().toLatin1();
    }

    // Returns the new user's token.
    QByteArray addUser(const QString& name) {
        server.addUser(name);
        return RawRequest(server.port(), signingIn(password, {}, name))
            .json()
            .value("token"_L1)
            .toString()
            .toLatin1();
    }

    QByteArray head(const QByteArray& method, const QByteArray& path, const QByteArray& headers = {}) const {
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
    QByteArray creation(const QByteArray& key) const { return creation(key, document); }
    QByteArray creation(const QByteArray& key, const QByteArray& path) const {
        return bytes("PUT", path, "If-None-Match: *\r\nIdempotency-Key: " + key + "\r\n", envelope);
    }

    ServerProcess server;
    QByteArray token;
    QByteArray document = "documents/5f0c2a54-52a1-4c3e-9f3b-0a8e7a1d2c11";
    QByteArray envelope = R"({"revision":"0b9d6f1e-7c1a-4d55-8a52-3f6e2b9c4d70","payload":"hello"})";
};

inline void waitForLongPolls(const ServerProcess& server, int count) {
    waitUntil([&] { return server.metric("satchel_long_polls") == count; });
}

} // namespace satchel::test
