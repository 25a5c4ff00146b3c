#include "tests/support/fault_proxy.h"

#include "tests/support/processes.h"

#include <QPointer>
#include <QSslKey>
#include <QSslSocket>
#include <QUuid>

namespace satchel::test {
namespace {

struct WireMessage {
    QByteArrayList firstLine;
    Headers headers;
    QByteArray body;
};

// Calls `done` once the socket has delivered one whole message. Both ends always give a Content-Length.
void readMessage(QTcpSocket* socket, const std::function<void(const WireMessage&)>& done) {
    QObject::connect(socket, &QIODevice::readyRead, socket, [socket, done, bytes = QByteArray()]() mutable {
        bytes += socket->readAll();
        const qsizetype headerEnd = bytes.indexOf("\r\n\r\n");
        if (headerEnd < 0) {
            return;
        }
        QByteArrayList lines = bytes.left(headerEnd).split('\n');
        WireMessage message{.firstLine = lines.takeFirst().trimmed().split(' ')};
        for (const QByteArray& line : std::as_const(lines)) {
            const qsizetype colon = line.indexOf(':');
            message.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
        }
        if (bytes.size() - headerEnd - 4 >= message.headers.value("content-length").toLongLong()) {
            message.body = std::exchange(bytes, {}).mid(headerEnd + 4);
            done(message);
        }
    });
}

QByteArray onWire(const QByteArray& firstLine, Headers headers, const QByteArray& body) {
    headers["content-length"] = QByteArray::number(body.size());
    headers["connection"] = "close";
    QByteArray bytes = firstLine + "\r\n";
    for (const auto& [name, value] : headers.asKeyValueRange()) {
        bytes += name + ": " + value + "\r\n";
    }
    return bytes + "\r\n" + body;
}

void answer(QTcpSocket* client, const HttpResponse& response) {
    client->write(onWire("HTTP/1.1 " + QByteArray::number(response.status) + " Status", response.headers,
                         response.body));
    client->disconnectFromHost();
}

} // namespace

TestCertificate::TestCertificate(const TestCertificate* issuer) {
    // On Windows, Qt cannot serve with an elliptic key.
    QStringList arguments = u"req -x509 -newkey rsa:2048 -nodes -days 2 "
                            "-addext subjectAltName=IP:127.0.0.1 -subj"_s.split(u' ');
    arguments +=
        {u"/CN="_s + QUuid::createUuid().toString(QUuid::Id128), u"-keyout"_s, keyPath(), u"-out"_s, path()};
    if (issuer != nullptr) {
        arguments += {u"-CA"_s, issuer->path(), u"-CAkey"_s, issuer->keyPath()};
    }
    const Output made = run(u"openssl"_s, arguments);
    ensure(made.code == 0, made.errors);
}

QString TestCertificate::fingerprint() const {
    const Output printed =
        run(u"openssl"_s, {u"x509"_s, u"-in"_s, path(), u"-noout"_s, u"-fingerprint"_s, u"-sha256"_s});
    return QString::fromLatin1(printed.out).section(u'=', 1).trimmed();
}

QSslConfiguration TestCertificate::forServer() const {
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setLocalCertificate(QSslCertificate(readFile(path())));
    configuration.setPrivateKey(QSslKey(readFile(keyPath()), QSsl::Rsa));
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    return configuration;
}

FaultProxy::FaultProxy(quint16 serverPort) : serverPort_(serverPort) {
    ensure(listen(QHostAddress::LocalHost), u"cannot listen"_s);
}

QString FaultProxy::address() const {
    return u"%1://127.0.0.1:%2"_s.arg(tls_ ? "https"_L1 : "http"_L1).arg(serverPort());
}

void FaultProxy::release() {
    for (const auto& go : std::exchange(held_, {})) {
        go();
    }
}

qsizetype FaultProxy::count(const std::function<bool(const HttpRequest&)>& matches) const {
    return std::ranges::count_if(requests, matches);
}

void FaultProxy::incomingConnection(qintptr descriptor) {
    auto* client = new QSslSocket(this);
    client->setSocketDescriptor(descriptor);
    connect(client, &QAbstractSocket::disconnected, client, &QObject::deleteLater);
    if (tls_) {
        client->setSslConfiguration(*tls_);
        client->startServerEncryption();
    }
    readMessage(client, [this, client](const WireMessage& message) {
        handle(client, {message.firstLine.at(0), message.firstLine.at(1), message.headers, message.body});
    });
}

void FaultProxy::handle(QTcpSocket* client, HttpRequest request) {
    requests.push_back(request);
    const Fate fate = rule ? rule(request) : Fate();
    if (fate.answer) {
        answer(client, *fate.answer);
    } else if (fate.held) {
        // It reaches the server even if its sender has gone by then.
        held_.emplace_back(
            [this, alive = QPointer(client), request, fate] { forward(alive, request, fate); });
    } else {
        forward(client, request, fate);
    }
}

void FaultProxy::forward(QTcpSocket* client, const HttpRequest& request, const Fate& fate) {
    auto* server = new QTcpSocket(this);
    const QPointer waiting(client);
    readMessage(server,
                [this, server, waiting, fate, isWrite = request.method != "GET"](const WireMessage& message) {
                    HttpResponse response{message.firstLine.at(1).toInt(), message.headers, message.body};
                    server->setProperty("answered", true);
                    if (isWrite) {
                        writeReplies.push_back(response);
                    }
                    if (fate.alterReply) {
                        fate.alterReply(response);
                    }
                    if (waiting) {
                        fate.replyLost ? waiting->abort() : answer(waiting, response);
                    }
                });
    connect(server, &QAbstractSocket::errorOccurred, server, [server, waiting] {
        if (waiting && !server->property("answered").toBool()) {
            answer(waiting, {502});
        }
        server->deleteLater();
    });
    // As a forward proxy it is asked for a whole URL, and takes every host for the server.
    const QByteArray target =
        QUrl::fromEncoded(request.target).toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority);
    server->connectToHost(QHostAddress::LocalHost, serverPort_);
    server->write(onWire(request.method + ' ' + target + " HTTP/1.1", request.headers, request.body));
}

FaultProxy::Rule onWrites(const FaultProxy::Fate& fate) {
    return [fate](const HttpRequest& request) { return request.method != "GET" ? fate : FaultProxy::Fate(); };
}

FaultProxy::Rule onEverything(const FaultProxy::Fate& fate) {
    return [fate](const HttpRequest& /*request*/) { return fate; };
}

} // namespace satchel::test
