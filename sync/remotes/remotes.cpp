#include "sync/remotes/remotes.h"

#include "sync/remotes/files/file_entrance.h"
#include "sync/remotes/files/file_remote.h"
#include "sync/remotes/network_transport.h"
#include "sync/remotes/satchel_entrance.h"
#include "sync/remotes/satchel_remote.h"

namespace satchel {

std::unique_ptr<Entrance> makeEntrance(const Account& account, const QString& fingerprint) {
    if (account.kind() == RemoteKind::Server) {
        return std::make_unique<SatchelEntrance>(
            std::make_unique<NetworkTransport>(account.address, fingerprint), account);
    }
    return std::make_unique<FileEntrance>(account, fingerprint);
}

std::unique_ptr<Remote> makeRemote(const Link& link, const Token& token, const KeyRing& keys, Store& store) {
    if (link.account.kind() == RemoteKind::Server) {
        return std::make_unique<SatchelRemote>(
            std::make_unique<NetworkTransport>(link.account.address, link.fingerprint), token, keys,
            *store.environment().clock);
    }
    return std::make_unique<FileRemote>(makeStorage(link.account, link.fingerprint, token), store, keys);
}

} // namespace satchel
