#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/remotes/entrance.h"

namespace satchel {

// Each picks the kind of remote from the account's address.
std::unique_ptr<Entrance> makeEntrance(const Account& account, const QString& fingerprint);
std::unique_ptr<Remote> makeRemote(const Link& link, const Token& token, const KeyRing& keys, Store& store);

} // namespace satchel
