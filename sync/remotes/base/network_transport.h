#pragma once

#include "sync/remotes/base/transport.h"

#include <QObject>
#include <QPointer>
#include <QUrl>

#include <memory>

class QAuthenticator;
class QNetworkAccessManager;
class QNetworkProxy;
class QNetworkReply;

namespace satchel {

// Whether the address is on this machine.
bool isLoopback(const QUrl& address);

// SHA-256 as it is shown, "AB:CD:…", from any spelling of it. Empty if the text is none.
QString canonicalFingerprint(const QString& typed);

// HTTP and HTTPS through a network manager of its own, on the thread that creates it.
class NetworkTransport final : public Transport {
public:
    // Certificates are verified against the system's authorities, and those in $SSL_CERT_FILE. The only other
    // one that is accepted is the one with this fingerprint.
    NetworkTransport(QUrl address, QString trustedFingerprint);
    ~NetworkTransport() override;
    Q_DISABLE_COPY_MOVE(NetworkTransport)

    void send(const HttpRequest& request, Duration patience, Handler handler) override;
    void afterUpload(std::function<void()> proceed) override;
    void wait(Duration delay, std::function<void()> proceed) override;
    void answerChallenges(const Login& login) override { login_ = login; }

private:
    void answerServer(QNetworkReply* reply, QAuthenticator* challenge) const;
    void answerProxy(const QNetworkProxy& proxy, QAuthenticator* challenge);
    void limitDuration(QNetworkReply* reply, qsizetype sent);

    QUrl address_;
    QString trustedFingerprint_;
    std::optional<Login> login_;
    // Since a request last got through.
    bool hasAnsweredProxy_ = false;
    std::unique_ptr<QNetworkAccessManager> manager_;
    QPointer<QNetworkReply> latest_;
    // Destroyed before the manager, which silences the replies that it aborts.
    QObject listener_;
};

} // namespace satchel
