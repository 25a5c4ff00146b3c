#include "sync/server/accounts.h"

#include "sync/protocol/messages.h"

#include <QRegularExpression>

namespace satchel::server {

void Accounts::addUser(const QString& name, const PasswordHash& passwordHash) {
    static const QRegularExpression allowed(uR"(\A[^\p{C}\p{Z}]{1,64}\z)"_s);
    const QString canonical = canonicalUserName(name);
    if (!allowed.match(canonical).hasMatch()) {
        throw Rollback({Cause::Invalid, Message::tr("A user name is 1 to 64 characters, with no spaces.")});
    }
    if (findUser(canonical)) {
        throw Rollback({Cause::Invalid, Message::tr("The user “%1” exists already. “user passwd” changes the "
                                                    "password.")
                                            .arg(canonical)});
    }
    sql_.run("INSERT INTO users (name, password_hash) VALUES (?, ?)", canonical, passwordHash);
}

void Accounts::setPassword(const QString& name, const PasswordHash& passwordHash) {
    const UserId user = existingUser(name);
    sql_.run("UPDATE users SET password_hash = ? WHERE id = ?", passwordHash, user);
    sql_.run("DELETE FROM sessions WHERE owner = ?", user);
}

void Accounts::removeUser(const QString& name) {
    sql_.run("DELETE FROM users WHERE id = ?", existingUser(name));
}

UserId Accounts::existingUser(const QString& name) {
    const auto user = findUser(name);
    if (!user) {
        throw Rollback(
            {Cause::NotFound, Message::tr("There is no user “%1”. “user list” names them all.").arg(name)});
    }
    return user->id;
}

std::optional<User> Accounts::findUser(const QString& name) {
    User user;
    Rows rows =
        sql_.query("SELECT id, name, password_hash FROM users WHERE name = ?", canonicalUserName(name));
    return rows.nextInto(user.id, user.name, user.passwordHash) ? std::optional(user) : std::nullopt;
}

std::vector<QString> Accounts::userNames() {
    return sql_.column<QString>("SELECT name FROM users ORDER BY name");
}

void Accounts::addSession(UserId user, const SessionInfo& session, const Token& token) {
    sql_.run("INSERT INTO sessions (id, owner, token_hash, device_name, created) VALUES (?, ?, ?, ?, ?)",
             session.id, user, digest(token.text.toUtf8()), session.deviceName, session.created);
}

std::optional<Caller> Accounts::authenticate(const Token& token) {
    Caller caller;
    Rows rows = sql_.query("SELECT owner, name, sessions.id FROM sessions JOIN users ON users.id = owner "
                           "WHERE token_hash = ?",
                           digest(token.text.toUtf8()));
    return rows.nextInto(caller.user, caller.name, caller.session) ? std::optional(caller) : std::nullopt;
}

std::vector<SessionInfo> Accounts::sessions(UserId user) {
    std::vector<SessionInfo> sessions;
    Rows rows =
        sql_.query("SELECT id, device_name, created FROM sessions WHERE owner = ? ORDER BY created", user);
    for (SessionInfo session; rows.nextInto(session.id, session.deviceName, session.created);) {
        sessions.push_back(session);
    }
    return sessions;
}

bool Accounts::removeSession(UserId user, const SessionId& session) {
    return sql_.run("DELETE FROM sessions WHERE owner = ? AND id = ?", user, session) > 0;
}

} // namespace satchel::server
