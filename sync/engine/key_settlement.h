#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/engine/remote.h"

namespace satchel {

// Whether documents and blobs may leave the device: not while its keys are still to be compared with the
// remote's.
bool maySend(const Link& link, const KeyRing& keys);

// What a round has to do once it has seen the remote's key files.
struct KeysSettled {
    enum class Next { Proceed, ReadAgain, ChangeRemote, AskForPassphrase };

    Next next = Next::Proceed;
    KeyChange change;
};

// Adds to `keys` those that the files open.
KeysSettled settleKeys(StoreTransaction& store, KeyRing& keys, const RemoteKeys& remote);

QString passphraseNeeded(const KeyRing& keys);

} // namespace satchel
