#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/protocol/messages.h"
#include "sync/support/environment.h"

namespace satchel {

// A key file holds one library key, sealed by a passphrase or by another of the library's keys. Nothing in it
// is secret. docs/security.md gives the format.

// Slow. A file for each key, which replaces those that `present` has for it. Of two changes
// made apart, the one at the later time wins.
Result<KeyFiles> wrapByPassphrase(const KeyRing& ring, const QString& passphrase, const KeyFiles& present,
                                  Effort effort = {}, Time now = {});
// Slow. Adds the keys that a passphrase or a recovery key opens, and fails if it opens none.
Result<KeyRing> unlock(KeyRing ring, const KeyFiles& files, const QString& typed);
Error wrongPassphrase();
// Adds the keys that its own open.
void extend(KeyRing& ring, const KeyFiles& files);

struct KeyReview {
    // What the device should hold from now on.
    KeyFiles kept;
    KeyChange forRemote;
    // The device lacks a key that the library uses. Nothing is to be changed on the remote then.
    bool isLocked = false;
    bool foundForged = false;
};

KeyReview reviewKeyFiles(const KeyRing& ring, const KeyFiles& held, const KeyFiles& onRemote);

} // namespace satchel
