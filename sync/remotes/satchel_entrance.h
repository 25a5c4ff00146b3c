#pragma once

#include "sync/remotes/entrance.h"
#include "sync/remotes/transport.h"

namespace satchel {

// Exchanges a password for this device's token. Neither is sent until the address has shown itself to be a
// Satchel server.
class SatchelEntrance final : public Entrance {
public:
    SatchelEntrance(std::unique_ptr<Transport> transport, Account account)
        : transport_(std::move(transport)), account_(std::move(account)) {}

    void open(const Knock& knock, Handler<Visit> done) override;
    void prepare(const LibraryIds& libraries, Handler<Done> done) override;
    void check(const std::optional<Token>& token, const LibraryIds& libraries, Handler<Done> done) override;
    void listKeys(const Token& token, Handler<RemoteKeys> done) override;
    void close(const Token& token, Handler<Done> done) override;
    void listDevices(const Token& token, Handler<DeviceList> done) override;
    void signOutDevice(const Token& token, const SessionId& session, Handler<Done> done) override;

private:
    void lookAround(const Token& token, Duration keyLifetime, const Handler<Visit>& done);

    std::unique_ptr<Transport> transport_;
    Account account_;
};

} // namespace satchel
