#pragma once

#include "sync/crypto/key_files.h"
#include "sync/engine/remote.h"

namespace satchel {

// Whether documents and blobs may leave the device: not while its keys are still to be compared with the
// remote's.
bool maySend(const RemoteBinding& binding, const KeyRing& keys);

// What a round has to do once it has seen the remote's key files.
struct KeyReconciliation {
    enum class Next { Proceed, ReadAgain, ChangeRemote, AskForPassphrase };

    Next next = Next::Proceed;
    KeyChange change;
    KeyReview::Missing missing = KeyReview::Missing::Nothing;
};

// Adds to `keys` those that the files open.
KeyReconciliation reconcileKeys(StoreTransaction& store, KeyRing& keys, const RemoteKeys& remote);

QString passphraseNeeded(KeyReview::Missing missing = KeyReview::Missing::FirstKey);

} // namespace satchel
