#pragma once

#include "tests/support/checks.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace satchel::test {

// A loopback server that gives every request the same bytes. With none to give, it hangs.
class CannedServer {
public:
    explicit CannedServer(const QByteArray& reply, quint16 port = 0) {
        ensure(server_.listen(QHostAddress::LocalHost, port), u"cannot listen"_s);
        QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this, reply] {
            QTcpSocket* socket = server_.nextPendingConnection();
            QObject::connect(socket, &QIODevice::readyRead, socket, [this, socket, reply] {
                const QByteArray request = socket->readAll();
                received += request;
                // A request may come in two parts, and is answered once.
                if (!reply.isEmpty() && socket->state() == QAbstractSocket::ConnectedState) {
                    socket->write(request.startsWith("GET") ? replyToReads.value_or(reply) : reply);
                    socket->disconnectFromHost();
                }
            });
        });
    }

    QString address() const { return u"http://127.0.0.1:%1"_s.arg(server_.serverPort()); }

    QByteArray received;
    std::optional<QByteArray> replyToReads;

private:
    QTcpServer server_;
};

} // namespace satchel::test
