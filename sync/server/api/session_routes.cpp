#include "sync/server/api/routes.h"
#include "sync/server/storage/invitations.h"
#include "sync/server/storage/quota.h"
#include "sync/server/storage/sign_in_limits.h"
#include "sync/support/json.h"

#include <QJsonArray>

namespace satchel::server {
namespace {

constexpr qsizetype maxDeviceNameLength = 100;

Answer tooManyAttempts(Duration pause) {
    Answer answer = problem(Problem::TooManyAttempts);
    answer.headers["retry-after"] =
        QByteArray::number(static_cast<qint64>(std::chrono::ceil<std::chrono::seconds>(pause).count()));
    return answer;
}

// A password that has been checked.
struct Attempt {
    QString name;
    QString address;
    SessionInfo session;
    // The user as they were, if it was right.
    std::optional<User> verified;

    Answer operator()(Transaction& sql) const {
        SignInLimits limits(sql, name, address, session.created);
        // Others may have failed while this one was being checked.
        if (const auto pause = limits.pause()) {
            return tooManyAttempts(*pause);
        }
        Accounts accounts(sql);
        const auto user = accounts.findUser(name);
        if (!user || !verified || user->passwordHash != verified->passwordHash) {
            limits.recordFailure();
            qInfo("A sign-in from %s failed", qUtf8Printable(address));
            return problem(Problem::WrongCredentials);
        }
        limits.recordSuccess();
        const Token token = generateToken();
        accounts.addSession(user->id, session, token);
        qInfo("%s signed in from %s", qUtf8Printable(user->name), qUtf8Printable(address));
        return {201, {{u"id"_s, session.id.text()}, {u"user"_s, user->name}, {u"token"_s, token.text}}};
    }
};

QString normalisedDeviceName(const QString& sent) {
    QString name = sent.left(maxDeviceNameLength);
    name.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    return name;
}

SessionInfo newSession(const Call& call, const QJsonObject& body) {
    const Time now = call.environment.clock->now();
    return {SessionId::generate(*call.environment.random),
            normalisedDeviceName(body["deviceName"_L1].toString()), now, now};
}

Step acceptInvitation(const Call& call, const QString& proof, const SessionInfo& session) {
    const auto found =
        call.database.read([&](Transaction& sql) { return Invitations(sql, session.created).find(proof); });
    if (!found || !*found) {
        return found ? problem(Problem::WrongCredentials) : storageProblem(found.error());
    }
    const auto accept = [proof, session, address = call.address](Transaction& sql) {
        Invitations invitations(sql, session.created);
        // Another device may have been quicker.
        const auto invitation = invitations.find(proof);
        if (!invitation) {
            return problem(Problem::WrongCredentials);
        }
        invitations.remove(proof);
        const Token token = generateToken();
        Accounts(sql).addSession(invitation->user, session, token);
        qInfo("%s signed in from %s with a code", qUtf8Printable(invitation->userName),
              qUtf8Printable(address));
        return Answer{201,
                      {{u"id"_s, session.id.text()},
                       {u"user"_s, invitation->userName},
                       {u"token"_s, token.text},
                       {u"box"_s, invitation->box}}};
    };
    return Change{(*found)->user, accept};
}

} // namespace

Step createInvitation(Call& call) {
    constexpr qsizetype shortestProof = 32;
    const QJsonObject body = parseObject(call.request.body).value_or(QJsonObject());
    const QString proof = body["proof"_L1].toString();
    const QString box = body["box"_L1].toString();
    if (proof.size() < shortestProof || box.isEmpty() || box.contains(QChar::Null)) {
        return problem(Problem::BadRequest,
                       u"Send a JSON object with a \"proof\" of at least 32 characters, and a \"box\"."_s);
    }
    const auto add = [=, session = call.caller->session,
                      now = call.environment.clock->now()](Transaction& sql) {
        Invitations(sql, now).add(session, proof, box);
        return Answer{201, {{u"expires"_s, toIsoUtc(now + api::invitationLifetime)}}};
    };
    return Change{call.caller->user, add};
}

Step createSession(Call& call) {
    const QJsonObject body = parseObject(call.request.body).value_or(QJsonObject());
    if (body["proof"_L1].isString()) {
        return acceptInvitation(call, body["proof"_L1].toString(), newSession(call, body));
    }
    if (!body["user"_L1].isString() || !body["password"_L1].isString()) {
        return problem(Problem::BadRequest, u"Send a JSON object with \"user\" and \"password\"."_s);
    }
    const QString name = body["user"_L1].toString();
    const Time now = call.environment.clock->now();
    const auto found = call.database.read([&](Transaction& sql) {
        return std::pair{SignInLimits(sql, name, call.address, now).pause(), Accounts(sql).findUser(name)};
    });
    if (!found) {
        return storageProblem(found.error());
    }
    const auto& [pause, user] = *found;
    if (pause) {
        return tooManyAttempts(*pause);
    }
    const bool isRight = verifyPassword(user ? std::optional(user->passwordHash) : std::nullopt,
                                        body["password"_L1].toString());
    const SessionInfo session = newSession(call, body);
    return Change{user ? std::optional(user->id) : std::nullopt,
                  Attempt{name, call.address, session, isRight ? user : std::nullopt}};
}

Step listSessions(Call& call) {
    return call.read([&](Transaction& sql) {
        QJsonArray sessions;
        for (const SessionInfo& session : Accounts(sql).sessions(call.caller->user)) {
            sessions.append(QJsonObject{{u"id"_s, session.id.text()},
                                        {u"deviceName"_s, session.deviceName},
                                        {u"created"_s, toIsoUtc(session.created)},
                                        {u"lastSeen"_s, toIsoUtc(session.lastSeen)},
                                        {u"current"_s, session.id == call.caller->session}});
        }
        return Answer{.body = {{u"sessions"_s, sessions}}};
    });
}

Step deleteSession(Call& call) {
    const auto session =
        call.argument == "current"_L1 ? call.caller->session : SessionId::parse(call.argument);
    const auto revoke = [session, user = call.caller->user](Transaction& sql) {
        if (!session || !Accounts(sql).removeSession(user, *session)) {
            return problem(Problem::NoSuchSession);
        }
        return Answer{.body = {{u"id"_s, session->text()}}};
    };
    return Change{call.caller->user, revoke, Change::Effect::WakesWaiters};
}

Step getUsage(Call& call) {
    return call.read([&](Transaction& sql) {
        const Usage usage = Quota(sql, call.caller->user).usage();
        return Answer{.body = {{u"usedBytes"_s, usage.used},
                               {u"quotaBytes"_s, usage.quota ? QJsonValue(*usage.quota) : QJsonValue()}}};
    });
}

} // namespace satchel::server
