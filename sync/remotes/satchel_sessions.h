#pragma once

#include "sync/protocol/ids.h"
#include "sync/remotes/transport.h"

namespace satchel {

struct Session {
    Token token;
    Duration keyLifetime;
};

// Exchanges a password for this device's token. The password is sent only once the address has shown itself
// to be a Satchel server.
void openSession(Transport& transport, const QString& user, const QString& password,
                 const QString& deviceName, const std::function<void(Result<Session>)>& done);

// Names what stands between this device and syncing, if anything. The token is sent only to a Satchel server.
void checkSession(Transport& transport, const std::optional<Token>& token,
                  const std::function<void(Status)>& done);

// Revokes the token.
void closeSession(Transport& transport, const Token& token, const std::function<void(Status)>& done);

} // namespace satchel
