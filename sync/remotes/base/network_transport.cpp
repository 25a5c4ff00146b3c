#include "sync/remotes/base/network_transport.h"

#include "sync/protocol/messages.h"
#include "sync/remotes/base/http_replies.h"
#include "sync/remotes/base/proxy_login.h"

#include <QAuthenticator>
#include <QElapsedTimer>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

#include <mutex>

namespace satchel {
namespace {

constexpr qint64 maxReplyBytes = 2 * api::maxBodyBytes;
// After the grace period, a transfer slower than this counts as stalled.
constexpr Duration trickleGrace = 150s;
constexpr qint64 slowestBytesPerSecond = 2000;

QString closedEarly(const QNetworkReply& reply) {
    return Message::tr("%1 closed the connection before it had answered.").arg(reply.url().authority());
}

QString explain(const QNetworkReply& reply) {
    const QString server = reply.url().authority();
    switch (reply.error()) {
    case QNetworkReply::HostNotFoundError:
        return Message::tr("There is no server named %1. Check the address and your connection.")
            .arg(reply.url().host());
    case QNetworkReply::ConnectionRefusedError:
        return Message::tr("Nothing answers at %1. Check the address, and that the server is running.")
            .arg(server);
    case QNetworkReply::OperationCanceledError:
    case QNetworkReply::TimeoutError:
        return Message::tr("%1 did not answer in time. Check your connection.").arg(server);
    case QNetworkReply::RemoteHostClosedError:
        return closedEarly(reply);
    case QNetworkReply::SslHandshakeFailedError:
        return Message::tr(
                   "No secure connection to %1 could be made. Check its certificate, and that it serves "
                   "https. (%2)")
            .arg(server, reply.errorString());
    default:
        return Message::tr("%1 cannot be reached. Check your connection. (%2)")
            .arg(server, reply.errorString());
    }
}

Error untrusted(const QNetworkReply& reply, const QSslError& reason, const QString& fingerprint,
                bool replacesTrusted) {
    const QString problem = replacesTrusted
                                ? Message::tr("The certificate of %1 is not the one that you trusted (%2).")
                                : Message::tr("The certificate of %1 cannot be verified (%2).");
    return {
        Cause::UntrustedCertificate,
        problem.arg(reply.url().authority(), reason.errorString()) + u' ' +
            Message::tr("Nothing was sent. Trust it only if whoever runs the server confirms this SHA-256 "
                        "fingerprint:\n%1")
                .arg(fingerprint),
        fingerprint};
}

QSslConfiguration tlsConfiguration() {
    static const QSslConfiguration configuration = [] {
        QSslConfiguration defaults = QSslConfiguration::defaultConfiguration();
        // OpenSSL's own way to name a private authority, which Qt does not read.
        if (const QString authorities = qEnvironmentVariable("SSL_CERT_FILE"); !authorities.isEmpty()) {
            defaults.addCaCertificates(QSslConfiguration::systemCaCertificates() +
                                       QSslCertificate::fromPath(authorities));
        }
        return defaults;
    }();
    return configuration;
}

Result<HttpResponse> outcome(QNetworkReply& reply) {
    if (reply.error() == QNetworkReply::ProxyAuthenticationRequiredError) {
        return Error{Cause::ProxyPassword,
                     Message::tr("The proxy %1 wants a user name and password, or has refused those that it "
                                 "was given.")
                         .arg(refusingProxy())};
    }
    HttpResponse response{.status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt()};
    // Errors up to ProxyConnectionRefusedError are the connection's, even after a status line has come.
    const bool wasCut =
        reply.error() != QNetworkReply::NoError && reply.error() < QNetworkReply::ProxyConnectionRefusedError;
    // A server may refuse an upload and close the connection without reading the rest.
    if (response.status == 0 || (wasCut && response.status < 400)) {
        return Error{Cause::Unreachable, explain(reply)};
    }
    for (const auto& [name, value] : reply.rawHeaderPairs()) {
        response.headers[name.toLower()] = value;
    }
    if (reply.isOpen()) {
        response.body = reply.readAll();
    }
    // Qt ends a reply without an error if it finds the connection closed between two reads of the body.
    if (response.status / 100 == 2 && !response.body.isEmpty() &&
        !response.headers.contains("content-encoding") &&
        response.body.size() < response.headers.value("content-length").toLongLong()) {
        return Error{Cause::Unreachable, closedEarly(reply)};
    }
    return response;
}

} // namespace

bool isLoopback(const QUrl& address) {
    return address.host() == "localhost"_L1 || QHostAddress(address.host()).isLoopback();
}

QString canonicalFingerprint(const QString& typed) {
    static const QRegularExpression separators(uR"([\s:])"_s);
    static const QRegularExpression digits(uR"(\A[0-9A-F]{64}\z)"_s);
    const QString hex = typed.section(u'=', -1).toUpper().remove(separators);
    return digits.match(hex).hasMatch()
               ? QString::fromLatin1(QByteArray::fromHex(hex.toLatin1()).toHex(':').toUpper())
               : QString();
}

NetworkTransport::NetworkTransport(QUrl address, QString trustedFingerprint)
    : address_(std::move(address)), trustedFingerprint_(std::move(trustedFingerprint)),
      manager_(std::make_unique<QNetworkAccessManager>()) {
    // Whether this is the default depends on how Qt was built.
    static std::once_flag proxies;
    std::call_once(proxies, QNetworkProxyFactory::setUseSystemConfiguration, true);
    QObject::connect(manager_.get(), &QNetworkAccessManager::authenticationRequired, &listener_,
                     std::bind_front(&NetworkTransport::answerServer, this));
    QObject::connect(manager_.get(), &QNetworkAccessManager::proxyAuthenticationRequired, &listener_,
                     std::bind_front(&NetworkTransport::answerProxy, this));
}

NetworkTransport::~NetworkTransport() = default;

void NetworkTransport::answerServer(QNetworkReply* reply, QAuthenticator* challenge) const {
    constexpr auto answered = "answered";
    if (login_ && isSameOrigin(reply->url(), address_) && !reply->property(answered).toBool()) {
        reply->setProperty(answered, true);
        challenge->setUser(login_->user);
        challenge->setPassword(login_->password);
    }
}

void NetworkTransport::answerProxy(const QNetworkProxy& proxy, QAuthenticator* challenge) {
    const QString name = u"%1:%2"_s.arg(proxy.hostName().toLower()).arg(proxy.port());
    if (const auto login = loginForProxy(name); login && !std::exchange(hasAnsweredProxy_, true)) {
        challenge->setUser(login->user);
        challenge->setPassword(login->password);
    } else {
        noteProxyRefusal(name);
    }
}

void NetworkTransport::afterUpload(std::function<void()> proceed) {
    QObject::connect(
        latest_, &QNetworkReply::uploadProgress, &listener_,
        [reply = latest_, proceed = std::move(proceed)](qint64 sent, qint64 total) mutable {
            if (sent == total && proceed && reply && !reply->isFinished()) {
                std::exchange(proceed, {})();
            }
        },
        Qt::QueuedConnection);
}

void NetworkTransport::wait(Duration delay, std::function<void()> proceed) {
    QTimer::singleShot(delay, Qt::PreciseTimer, &listener_, std::move(proceed));
}

void NetworkTransport::send(const HttpRequest& request, Duration patience, Handler handler) {
    QNetworkRequest outgoing(QUrl::fromEncoded(
        request.target.startsWith('/') ? QByteArray(address_.toEncoded() + request.target) : request.target));
    // Qt's HTTP/2 crashes when the manager is destroyed just after a 401, and leaves a request unanswered
    // when the server retires the connection.
    outgoing.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Qt would hand the token to wherever a redirect points, and turn a PUT into a GET.
    outgoing.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    outgoing.setTransferTimeout(static_cast<int>(patience.count()));
    // Notes compress well enough to be mistaken for a decompression bomb.
    outgoing.setDecompressedSafetyCheckThreshold(maxReplyBytes);
    outgoing.setHeader(QNetworkRequest::UserAgentHeader,
                       u"Satchel/"_s + QCoreApplication::applicationVersion());
    for (const auto& [name, value] : request.headers.asKeyValueRange()) {
        outgoing.setRawHeader(name, value);
    }
    if (outgoing.url().scheme() == "https"_L1) {
        outgoing.setSslConfiguration(tlsConfiguration());
    }
    QNetworkReply* reply = request.method == "GET"
                               ? manager_->get(outgoing)
                               : manager_->sendCustomRequest(outgoing, request.method, request.body);

    latest_ = reply;
    limitDuration(reply, request.body.size());

    const auto distrust = std::make_shared<std::optional<Error>>();
    QObject::connect(reply, &QNetworkReply::sslErrors, &listener_,
                     [this, reply, distrust](const QList<QSslError>& errors) {
                         const QSslCertificate presented = reply->sslConfiguration().peerCertificate();
                         const QString fingerprint = canonicalFingerprint(
                             QString::fromLatin1(presented.digest(QCryptographicHash::Sha256).toHex()));
                         if (!presented.isNull() && fingerprint == trustedFingerprint_) {
                             reply->ignoreSslErrors(errors);
                         } else if (!presented.isNull()) {
                             *distrust = untrusted(*reply, errors.front(), fingerprint,
                                                   !trustedFingerprint_.isEmpty());
                         }
                     });
    // Queued, so that the handler may destroy this transport and the reply with it.
    QObject::connect(
        reply, &QNetworkReply::finished, &listener_,
        [this, reply, distrust, handler = std::move(handler)] {
            reply->deleteLater();
            hasAnsweredProxy_ = false;
            if (reply->error() != QNetworkReply::ProxyAuthenticationRequiredError) {
                noteProxyPassed();
            }
            handler(*distrust ? **distrust : outcome(*reply));
        },
        Qt::QueuedConnection);
}

void NetworkTransport::limitDuration(QNetworkReply* reply, qsizetype sent) {
    QElapsedTimer elapsed;
    elapsed.start();
    const auto cutIfEndless = [reply, elapsed, sent](qint64 received) {
        const Duration allowed = trickleGrace + 1s * (sent + received) / slowestBytesPerSecond;
        if (received > maxReplyBytes || elapsed.hasExpired(allowed.count())) {
            reply->abort();
        }
    };
    QObject::connect(reply, &QNetworkReply::downloadProgress, &listener_, cutIfEndless);
    QObject::connect(reply, &QNetworkReply::uploadProgress, &listener_, [cutIfEndless] { cutIfEndless(0); });
}

} // namespace satchel
