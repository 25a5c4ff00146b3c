#pragma once

#include "sync/protocol/messages.h"
#include "sync/server/storage/secrets.h"
#include "sync/server/storage/storage.h"

namespace satchel::server {

struct User {
    UserId id{};
    QString name;
    PasswordHash passwordHash;
};

// Who a token belongs to.
struct Caller {
    UserId user{};
    QString name;
    SessionId session;
    Time lastSeen;
};

// Users, and the token of each device that is signed in. Only a token's hash is stored.
class Accounts {
public:
    explicit Accounts(Transaction& sql) : sql_(sql) {}

    void addUser(const QString& name, const PasswordHash& passwordHash);
    // Also signs out every device.
    void setPassword(const QString& name, const PasswordHash& passwordHash);
    // With all of the user's documents.
    void removeUser(const QString& name);
    void setQuota(const QString& name, std::optional<qint64> bytes);
    std::optional<User> findUser(const QString& name);
    std::vector<User> users();

    void addSession(UserId user, const SessionInfo& session, const Token& token);
    std::optional<Caller> authenticate(const Token& token);
    std::vector<SessionInfo> sessions(UserId user);
    void recordSighting(const SessionId& session, Time now);
    bool removeSession(UserId user, const SessionId& session);

private:
    // Also locks the user.
    UserId existingUser(const QString& name);

    Transaction& sql_;
};

} // namespace satchel::server
