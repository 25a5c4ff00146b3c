#include "sync/server/routes.h"
#include "sync/support/json.h"

namespace satchel::server {
namespace {

constexpr qsizetype maxDeviceNameLength = 100;

} // namespace

Result<Answer> createSession(Call& call) {
    const QJsonObject body = parseObject(call.request.body).value_or(QJsonObject());
    if (!body["user"_L1].isString() || !body["password"_L1].isString()) {
        return problem(Problem::BadRequest, u"Send a JSON object with \"user\" and \"password\"."_s);
    }
    const QString name = body["user"_L1].toString();
    const auto found = call.database.read([&](Transaction& sql) { return Accounts(sql).findUser(name); });
    if (!found) {
        return found.error();
    }
    const auto hash = *found ? std::optional((*found)->passwordHash) : std::nullopt;
    if (!verifyPassword(hash, body["password"_L1].toString())) {
        return problem(Problem::WrongCredentials);
    }
    return call.database.write([&](Transaction& sql) {
        Accounts accounts(sql);
        // The password may have changed while it was being checked.
        const auto user = accounts.findUser(name);
        if (!user || user->passwordHash != hash) {
            return problem(Problem::WrongCredentials);
        }
        const Token token = generateToken();
        const SessionInfo session{SessionId::generate(*call.environment.random),
                                  body["deviceName"_L1].toString().left(maxDeviceNameLength),
                                  call.environment.clock->now()};
        accounts.addSession(user->id, session, token);
        return Answer{201, {{u"id"_s, session.id.text()}, {u"user"_s, user->name}, {u"token"_s, token.text}}};
    });
}

Result<Answer> listSessions(Call& call) {
    return call.database.read([&](Transaction& sql) {
        QJsonArray sessions;
        for (const SessionInfo& session : Accounts(sql).sessions(call.caller->user)) {
            sessions.append(QJsonObject{{u"id"_s, session.id.text()},
                                        {u"deviceName"_s, session.deviceName},
                                        {u"created"_s, toIsoUtc(session.created)},
                                        {u"current"_s, session.id == call.caller->session}});
        }
        return Answer{.body = {{u"sessions"_s, sessions}}};
    });
}

Result<Answer> deleteSession(Call& call) {
    const auto session =
        call.argument == "current"_L1 ? call.caller->session : SessionId::parse(call.argument);
    return call.database.write([&](Transaction& sql) {
        if (!session || !Accounts(sql).removeSession(call.caller->user, *session)) {
            return problem(Problem::NoSuchSession);
        }
        return Answer{.body = {{u"id"_s, session->text()}}};
    });
}

} // namespace satchel::server
