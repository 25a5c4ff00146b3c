#include "sync/remotes/satchel/satchel_authenticator.h"

#include "sync/remotes/satchel/satchel_replies.h"
#include "sync/support/json.h"

#include <QDateTime>
#include <QJsonArray>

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

Status statusOf(const Result<HttpResponse>& response) {
    const auto body = bodyOf(response);
    return body ? Status(Done{}) : errorOf(body.error());
}

std::optional<Problem> problemIn(const Result<HttpResponse>& response) {
    return response ? parseProblem(parseObject(response->body).value_or(QJsonObject())) : std::nullopt;
}

Headers bearer(const Token& token) {
    return {{"authorization", "Bearer " + token.text.toLatin1()}};
}

Time timeIn(const QJsonValue& json) {
    return fromMilliseconds(QDateTime::fromString(json.toString(), Qt::ISODate).toMSecsSinceEpoch());
}

DeviceList readDevices(const QJsonArray& sessions, const QJsonObject& usage) {
    DeviceList list{.usage = {.used = usage["usedBytes"_L1].toInteger()}};
    if (usage["quotaBytes"_L1].isDouble()) {
        list.usage.quota = usage["quotaBytes"_L1].toInteger();
    }
    for (const auto& session : sessions) {
        if (const auto id = SessionId::parse(session["id"_L1].toString())) {
            list.sessions.push_back({*id, session["deviceName"_L1].toString(), timeIn(session["created"_L1]),
                                     timeIn(session["lastSeen"_L1])});
            list.current = session["current"_L1].toBool() ? *id : list.current;
        }
    }
    return list;
}

Result<Token> readToken(const Result<HttpResponse>& response) {
    if (problemIn(response) == Problem::WrongCredentials) {
        return Error{Cause::WrongPassword,
                     Message::tr("The user name or password is wrong. Check both, or ask "
                                 "whoever runs the server to reset the password.")};
    }
    if (response && response->status == 429) {
        const Duration pause = retryAfter(response->headers, Time()).value_or(1min);
        const auto minutes =
            std::clamp<qint64>(std::chrono::ceil<std::chrono::minutes>(pause).count(), 1, 1440);
        return Error{Cause::Invalid, Message::tr("Too many sign-ins have failed. Try again in %Ln minute(s).",
                                                 nullptr, static_cast<int>(minutes))};
    }
    const auto body = bodyOf(response);
    if (!body) {
        return errorOf(body.error());
    }
    Token token{(*body)["token"_L1].toString()};
    if (token.text.isEmpty()) {
        return Error{Cause::Invalid, Message::tr("The server's reply held no token. Check the address.")};
    }
    return token;
}

Result<SignInResult> readSignIn(const Result<HttpResponse>& response, Account account,
                                const std::optional<DeviceCode>& code) {
    if (code &&
        (problemIn(response) == Problem::WrongCredentials || problemIn(response) == Problem::BadRequest)) {
        return Error{
            Cause::Invalid,
            Message::tr("That code is wrong, used or expired. Have your other device show a new one.")};
    }
    const auto token = readToken(response);
    if (!token || !code) {
        return token ? Result<SignInResult>({account, *token}) : token.error();
    }
    const QJsonObject body = *bodyOf(response);
    account.user = canonicalUserName(body["user"_L1].toString());
    const auto keys = code->open(body["box"_L1].toString());
    if (!keys || account.user.isEmpty()) {
        return Error{Cause::Invalid,
                     Message::tr("The server has altered what your other device left for this one.")};
    }
    return SignInResult{.account = account, .token = *token, .givenKeys = keys};
}

} // namespace

void SatchelAuthenticator::open(const Credentials& credentials, Handler<SignInResult> done) {
    QJsonObject body = credentials.code
                           ? QJsonObject{{u"proof"_s, credentials.code->proof()}}
                           : QJsonObject{{u"user"_s, account_.user}, {u"password"_s, credentials.password}};
    body["deviceName"_L1] = credentials.deviceName;
    const HttpRequest signIn{
        "POST", api::root + QByteArray("sessions"), {{"content-type", "application/json"}}, serialize(body)};
    transport_->send({"GET", api::root}, stallLimit,
                     [this, signIn, code = credentials.code, done](const Result<HttpResponse>& about) {
                         const auto keyLifetime = readKeyLifetime(about);
                         if (!keyLifetime) {
                             done(keyLifetime.error());
                             return;
                         }
                         transport_->send(signIn, stallLimit,
                                          [=, this](const Result<HttpResponse>& response) {
                                              auto found = readSignIn(response, account_, code);
                                              if (found) {
                                                  found->traits.keyLifetime = *keyLifetime;
                                              }
                                              found ? lookAround(*found, done) : done(found);
                                          });
                     });
}

void SatchelAuthenticator::lookAround(SignInResult found, const Handler<SignInResult>& done) {
    const Token token = found.token;
    listKeys(token, [found = std::move(found), done](const Result<RemoteKeys>& keys) mutable {
        if (keys) {
            found.keys = *keys;
        }
        done(keys ? Result<SignInResult>(found) : keys.error());
    });
}

void SatchelAuthenticator::invite(const Token& token, const DeviceCode& code, const KeyRing& keys,
                                  Handler<Done> done) {
    HttpRequest request{"POST", api::root + QByteArray("invitations"), bearer(token),
                        serialize(QJsonObject{{u"proof"_s, code.proof()}, {u"box"_s, code.seal(keys)}})};
    request.headers["content-type"] = "application/json";
    transport_->send(request, stallLimit, [done](const Result<HttpResponse>& response) {
        done(problemIn(response) == Problem::NoSuchRoute
                 ? Error{Cause::Invalid,
                         Message::tr("The server is too old for that. Ask whoever runs it to update it.")}
                 : statusOf(response));
    });
}

void SatchelAuthenticator::prepare(const LibraryIds& /*libraries*/, Handler<Done> done) {
    done(Done{});
}

void SatchelAuthenticator::check(const std::optional<Token>& token, const LibraryIds& /*libraries*/,
                                 Handler<Done> done) {
    transport_->send({"GET", api::root}, stallLimit, [this, token, done](const Result<HttpResponse>& about) {
        if (const auto keyLifetime = readKeyLifetime(about); !keyLifetime) {
            done(keyLifetime.error());
        } else if (!token) {
            done(Error{Cause::SignedOut,
                       Message::tr("The server answers, but this device is not signed in.")});
        } else {
            transport_->send({"GET", api::root + QByteArray("sessions"), bearer(*token)}, stallLimit,
                             [done](const Result<HttpResponse>& response) { done(statusOf(response)); });
        }
    });
}

void SatchelAuthenticator::listKeys(const Token& token, Handler<RemoteKeys> done) {
    transport_->send({"GET", api::root + QByteArray("keys"), bearer(token)}, stallLimit,
                     [done](const Result<HttpResponse>& response) {
                         const auto keys = readKeysReply({response, Time()});
                         done(keys ? Result<RemoteKeys>(*keys) : errorOf(keys.error()));
                     });
}

void SatchelAuthenticator::listDevices(const Token& token, Handler<DeviceList> done) {
    const auto get = [this, token, done](const QByteArray& path,
                                         const std::function<void(const QJsonObject&)>& next) {
        transport_->send({"GET", api::root + path, bearer(token)}, stallLimit,
                         [done, next](const Result<HttpResponse>& response) {
                             const auto body = bodyOf(response);
                             body ? next(*body) : done(errorOf(body.error()));
                         });
    };
    get("sessions", [get, done](const QJsonObject& listing) {
        get("usage", [listing, done](const QJsonObject& usage) {
            done(readDevices(listing["sessions"_L1].toArray(), usage));
        });
    });
}

void SatchelAuthenticator::signOutDevice(const Token& token, const SessionId& session, Handler<Done> done) {
    const HttpRequest request{"DELETE", api::root + ("sessions/" + session.text().toLatin1()), bearer(token)};
    transport_->send(request, stallLimit, [done](const Result<HttpResponse>& response) {
        done(problemIn(response) == Problem::NoSuchSession
                 ? Error{Cause::NotFound, Message::tr("That device is not signed in.")}
                 : statusOf(response));
    });
}

void SatchelAuthenticator::close(const Token& token, Handler<Done> done) {
    const HttpRequest request{"DELETE", api::root + QByteArray("sessions/current"), bearer(token)};
    transport_->send(request, closePatience, [done](const Result<HttpResponse>& response) {
        const Status closed = statusOf(response);
        done(!closed && closed.error().cause == Cause::SignedOut ? Done{} : closed);
    });
}

} // namespace satchel
