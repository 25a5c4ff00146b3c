#pragma once

#include "tests/support/dav_server.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace satchel::test {

// A Satchel server behind a relay that counts the bytes.
class CountedServer : private QTcpServer {
public:
    CountedServer() { ensure(listen(QHostAddress::LocalHost), errorString()); }

    QString address() const { return u"http://127.0.0.1:%1"_s.arg(serverPort()); }
    void start() { server_.start(); }
    void stop() { server_.stop(); }
    // From the devices to the server.
    qint64 bytesReceived() const { return received_; }
    DavServer::Usage takeUsage() {
        DavServer::Usage usage{.bytes = std::exchange(bytes_, 0)};
        for (const QByteArrayList lines = server_.metrics().split('\n'); const QByteArray& line : lines) {
            usage.requests += line.startsWith("satchel_requests_total") ? line.split(' ').last().toInt() : 0;
        }
        stop();
        start();
        return usage;
    }

private:
    void incomingConnection(qintptr descriptor) override {
        auto* client = new QTcpSocket(this);
        auto* upstream = new QTcpSocket(this);
        client->setSocketDescriptor(descriptor);
        upstream->connectToHost(QHostAddress::LocalHost, server_.port());
        if (!upstream->waitForConnected()) {
            client->abort();
            return;
        }
        connect(client, &QTcpSocket::readyRead, client,
                [this, client] { received_ += client->bytesAvailable(); });
        relay(client, upstream);
        relay(upstream, client);
    }
    void relay(QTcpSocket* from, QTcpSocket* to) {
        connect(from, &QTcpSocket::readyRead, to, [this, from, to] {
            to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            const QByteArray passing = from->readAll();
            bytes_ += passing.size();
            to->write(passing);
        });
        connect(from, &QTcpSocket::errorOccurred, to, &QTcpSocket::disconnectFromHost);
    }

    ServerProcess server_;
    qint64 bytes_ = 0;
    qint64 received_ = 0;
};

} // namespace satchel::test
