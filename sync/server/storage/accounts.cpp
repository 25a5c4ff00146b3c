#include "sync/server/storage/accounts.h"

#include "sync/server/storage/feed_news.h"
#include "sync/server/storage/sign_in_limits.h"

#include <QRegularExpression>

namespace satchel::server {
namespace {

bool isUserName(const QString& canonical) {
    static const QRegularExpression allowed(uR"(\A[^\p{C}\p{Z}]{1,64}\z)"_s);
    return allowed.match(canonical).hasMatch();
}

} // namespace

void Accounts::addUser(const QString& name, const PasswordHash& passwordHash) {
    const QString canonical = canonicalUserName(name);
    if (!isUserName(canonical)) {
        throw Rollback({Cause::Invalid, Message::tr("A user name is 1 to 64 characters, with no spaces.")});
    }
    if (findUser(canonical)) {
        throw Rollback({Cause::Invalid, Message::tr("The user “%1” exists already. “user passwd” changes the "
                                                    "password.")
                                            .arg(canonical)});
    }
    sql_.run("INSERT INTO users (name, password_hash, used_bytes) VALUES (?, ?, 0)", canonical, passwordHash);
}

void Accounts::setPassword(const QString& name, const PasswordHash& passwordHash) {
    const UserId user = existingUser(name);
    sql_.run("UPDATE users SET password_hash = ? WHERE id = ?", passwordHash, user);
    sql_.run("DELETE FROM sessions WHERE owner = ?", user);
    forgetFailedSignIns(sql_, name);
    announceNews(sql_, user);
}

void Accounts::setQuota(const QString& name, std::optional<qint64> bytes) {
    sql_.run("UPDATE users SET quota_bytes = ? WHERE id = ?", bytes, existingUser(name));
}

void Accounts::removeUser(const QString& name) {
    const UserId user = existingUser(name);
    sql_.run("DELETE FROM users WHERE id = ?", user);
    announceNews(sql_, user);
}

UserId Accounts::existingUser(const QString& name) {
    const auto user = findUser(name);
    if (!user || !lockUser(sql_, user->id)) {
        throw Rollback(
            {Cause::NotFound, Message::tr("There is no user “%1”. “user list” names them all.").arg(name)});
    }
    return user->id;
}

std::optional<User> Accounts::findUser(const QString& name) {
    const QString canonical = canonicalUserName(name);
    if (!isUserName(canonical)) {
        return std::nullopt;
    }
    User user;
    Rows rows = sql_.query("SELECT id, name, password_hash FROM users WHERE name = ?", canonical);
    return rows.nextInto(user.id, user.name, user.passwordHash) ? std::optional(user) : std::nullopt;
}

std::vector<User> Accounts::users() {
    std::vector<User> users;
    Rows rows = sql_.query("SELECT id, name, password_hash FROM users ORDER BY name");
    for (User user; rows.nextInto(user.id, user.name, user.passwordHash);) {
        users.push_back(user);
    }
    return users;
}

void Accounts::addSession(UserId user, const SessionInfo& session, const Token& token) {
    sql_.run("INSERT INTO sessions (id, owner, token_hash, device_name, created, last_seen) VALUES (?, ?, ?, "
             "?, ?, ?)",
             session.id, user, digest(token.text.toUtf8()), session.deviceName, session.created,
             session.lastSeen);
}

std::optional<Caller> Accounts::authenticate(const Token& token) {
    Caller caller;
    Rows rows = sql_.query("SELECT owner, name, sessions.id, last_seen FROM sessions JOIN users ON users.id "
                           "= owner WHERE token_hash = ?",
                           digest(token.text.toUtf8()));
    return rows.nextInto(caller.user, caller.name, caller.session, caller.lastSeen) ? std::optional(caller)
                                                                                    : std::nullopt;
}

std::vector<SessionInfo> Accounts::sessions(UserId user) {
    std::vector<SessionInfo> sessions;
    Rows rows = sql_.query(
        "SELECT id, device_name, created, last_seen FROM sessions WHERE owner = ? ORDER BY created", user);
    for (SessionInfo session;
         rows.nextInto(session.id, session.deviceName, session.created, session.lastSeen);) {
        sessions.push_back(session);
    }
    return sessions;
}

void Accounts::recordSighting(const SessionId& session, Time now) {
    sql_.run("UPDATE sessions SET last_seen = ? WHERE id = ?", now, session);
}

bool Accounts::removeSession(UserId user, const SessionId& session) {
    return sql_.run("DELETE FROM sessions WHERE owner = ? AND id = ?", user, session) > 0;
}

} // namespace satchel::server
