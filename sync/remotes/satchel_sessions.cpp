#include "sync/remotes/satchel_sessions.h"

#include "sync/remotes/satchel_replies.h"
#include "sync/support/json.h"

namespace satchel {
namespace {

constexpr Duration closePatience = 5s;

Reply<QJsonObject> bodyOf(Result<HttpResponse> response) {
    return readBody({std::move(response), Time()});
}

Result<Duration> readKeyLifetime(const Result<HttpResponse>& response) {
    if (!response) {
        return response.error();
    }
    const auto body = bodyOf(response);
    if (body && (*body)["service"_L1] == "satchel"_L1) {
        return Duration(std::chrono::seconds((*body)["idempotencyKeySeconds"_L1].toInt()));
    }
    const int status = response->status;
    if (status / 100 == 3 || status == 511 ||
        (isWebPage(*response) && (status == 200 || status == 401 || status == 403))) {
        return Error{Cause::LoginPage,
                     Message::tr("A web page answers at this address, not a Satchel server. If the "
                                 "network has a login page, sign in there with a browser; "
                                 "otherwise check the address.")};
    }
    if (status >= 500) {
        return Error{Cause::Unreachable, body.error().message};
    }
    return Error{Cause::NotSatchel,
                 Message::tr("Something answers at this address, but it is not a Satchel server. "
                             "Check the address, with its port and path.")};
}

Error errorOf(const Result<HttpResponse>& response, const Failure& failure) {
    return !response ? response.error()
                     : Error{failure.kind == Failure::Kind::SignedOut ? Cause::SignedOut : Cause::Unreachable,
                             failure.message};
}

Status statusOf(const Result<HttpResponse>& response) {
    const auto body = bodyOf(response);
    return body ? Status(Done{}) : errorOf(response, body.error());
}

Headers bearer(const Token& token) {
    return {{"authorization", "Bearer " + token.text.toLatin1()}};
}

Result<Session> readSession(const Result<HttpResponse>& response, Duration keyLifetime) {
    if (response &&
        parseProblem(parseObject(response->body).value_or(QJsonObject())) == Problem::WrongCredentials) {
        return Error{Cause::WrongPassword,
                     Message::tr("The user name or password is wrong. Check both, or ask "
                                 "whoever runs the server to reset the password.")};
    }
    const auto body = bodyOf(response);
    if (!body) {
        return errorOf(response, body.error());
    }
    Session session{{(*body)["token"_L1].toString()}, keyLifetime};
    if (session.token.text.isEmpty()) {
        return Error{Cause::Invalid, Message::tr("The server's reply held no token. Check the address.")};
    }
    return session;
}

} // namespace

void openSession(Transport& transport, const QString& user, const QString& password,
                 const QString& deviceName, const std::function<void(Result<Session>)>& done) {
    const HttpRequest signIn{
        "POST",
        api::root + QByteArray("sessions"),
        {{"content-type", "application/json"}},
        serialize(QJsonObject{{u"user"_s, user}, {u"password"_s, password}, {u"deviceName"_s, deviceName}})};
    transport.send({"GET", api::root}, stallLimit,
                   [&transport, signIn, done](const Result<HttpResponse>& about) {
                       const auto keyLifetime = readKeyLifetime(about);
                       if (!keyLifetime) {
                           done(keyLifetime.error());
                           return;
                       }
                       transport.send(signIn, stallLimit,
                                      [done, lifetime = *keyLifetime](const Result<HttpResponse>& response) {
                                          done(readSession(response, lifetime));
                                      });
                   });
}

void checkSession(Transport& transport, const std::optional<Token>& token,
                  const std::function<void(Status)>& done) {
    transport.send(
        {"GET", api::root}, stallLimit, [&transport, token, done](const Result<HttpResponse>& about) {
            if (const auto keyLifetime = readKeyLifetime(about); !keyLifetime) {
                done(keyLifetime.error());
            } else if (!token) {
                done(Error{Cause::SignedOut,
                           Message::tr("The server answers, but this device is not signed in.")});
            } else {
                transport.send({"GET", api::root + QByteArray("sessions"), bearer(*token)}, stallLimit,
                               [done](const Result<HttpResponse>& response) { done(statusOf(response)); });
            }
        });
}

void closeSession(Transport& transport, const Token& token, const std::function<void(Status)>& done) {
    const HttpRequest request{"DELETE", api::root + QByteArray("sessions/current"), bearer(token)};
    transport.send(request, closePatience, [done](const Result<HttpResponse>& response) {
        const Status closed = statusOf(response);
        done(!closed && closed.error().cause == Cause::SignedOut ? Done{} : closed);
    });
}

} // namespace satchel
