#pragma once

#include "sync/remotes/transport.h"

#include <QObject>
#include <QUrl>

#include <memory>

class QNetworkAccessManager;

namespace satchel {

// Whether the address is on this machine.
bool isLoopback(const QUrl& address);

// HTTP and HTTPS through a network manager of its own, on the thread that creates it.
class NetworkTransport final : public Transport {
public:
    explicit NetworkTransport(QUrl address);
    ~NetworkTransport() override;
    Q_DISABLE_COPY_MOVE(NetworkTransport)

    void send(const HttpRequest& request, Duration patience, Handler handler) override;

private:
    QUrl address_;
    std::unique_ptr<QNetworkAccessManager> manager_;
    // Destroyed before the manager, which silences the replies that it aborts.
    QObject listener_;
};

} // namespace satchel
