#pragma once

#include "sync/remotes/base/authenticator.h"
#include "sync/remotes/base/transport.h"

namespace satchel {

// Exchanges a password for this device's token. Neither is sent until the address has shown itself to be a
// Satchel server.
class SatchelAuthenticator final : public Authenticator {
public:
    SatchelAuthenticator(std::unique_ptr<Transport> transport, Account account)
        : transport_(std::move(transport)), account_(std::move(account)) {}

    void open(const Credentials& credentials, Handler<SignInResult> done) override;
    void prepare(const LibraryIds& libraries, Handler<Done> done) override;
    void check(const std::optional<Token>& token, const LibraryIds& libraries, Handler<Done> done) override;
    void listKeys(const Token& token, Handler<RemoteKeys> done) override;
    void close(const Token& token, Handler<Done> done) override;
    void listDevices(const Token& token, Handler<DeviceList> done) override;
    void invite(const Token& token, const DeviceCode& code, const KeyRing& keys, Handler<Done> done) override;
    void signOutDevice(const Token& token, const SessionId& session, Handler<Done> done) override;

private:
    void lookAround(SignInResult found, const Handler<SignInResult>& done);

    std::unique_ptr<Transport> transport_;
    Account account_;
};

} // namespace satchel
