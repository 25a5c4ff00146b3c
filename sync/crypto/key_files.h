#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/protocol/messages.h"
#include "sync/support/environment.h"

namespace satchel {

// A key file holds one library key, sealed by a passphrase or by another of the library's keys. No current
// key is ever sealed by a retired one.

// Slow. A file for each current key, which replaces those that `present` has for it. Of two changes made
// apart, the one at the later time wins. The passphrase of a retired key is refused.
Result<KeyFiles> wrapByPassphrase(const KeyRing& ring, const QString& passphrase, const KeyFiles& present,
                                  Effort effort = {}, Time now = {});
// Slow. Adds the keys that a passphrase or a recovery key opens, and fails unless one of them is current.
Result<KeyRing> unlock(KeyRing ring, const KeyFiles& files, const QString& typed);
Error wrongPassphrase();
// Adds the keys that its current ones open.
void extend(KeyRing& ring, const KeyFiles& files);

struct NextKeys {
    KeyRing keys;
    // They take the place of all that the device holds.
    KeyFiles files;
};

// Slow. Retires the ring's keys for one of the next version.
Result<NextKeys> replaceKeys(const KeyRing& ring, const QString& passphrase, const KeyFiles& present,
                             Effort effort = {}, Time now = {});

struct KeyReview {
    enum class Missing { Nothing, FirstKey, RivalKey, NewerKey };

    // What the device should hold from now on.
    KeyFiles kept;
    KeyChange forRemote;
    // Nothing is to be changed on the remote while the device lacks a key that the library uses.
    Missing missing = Missing::Nothing;
    bool foundForged = false;

    bool isLocked() const { return missing != Missing::Nothing; }
};

KeyReview reviewKeyFiles(const KeyRing& ring, const KeyFiles& held, const KeyFiles& onRemote);

} // namespace satchel
