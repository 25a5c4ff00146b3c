#pragma once

#include "sync/server/storage/accounts.h"

namespace satchel::server {

struct Invitation {
    UserId user{};
    QString userName;
    // Sealed by the device that made it, for the one that has the code.
    QString box;
};

// Each lets one device in without the password. Only a hash of its proof is stored.
class Invitations {
public:
    Invitations(Transaction& sql, Time now) : sql_(sql), now_(now) {}

    // It takes the place of that session's earlier one, and ends with the session.
    void add(const SessionId& session, const QString& proof, const QString& box);
    // None once it has been used, or has expired.
    std::optional<Invitation> find(const QString& proof);
    void remove(const QString& proof);
    void forgetExpired();

private:
    Transaction& sql_;
    Time now_;
};

} // namespace satchel::server
