#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/store/remote_binding.h"

namespace satchel {

// The profile's copies of the library's key files.
KeyFiles loadKeyFiles(Transaction& sql);
void saveKeyFiles(Transaction& sql, const KeyFiles& files);

// For the device that turns encryption on. It takes in the plain data that the remote holds by then.
void startEncryption(StoreTransaction& store);
// From now on nothing plain is sent or accepted. Writes that were frozen are retired.
void enforceEncryption(StoreTransaction& store);

// For the device that replaces these keys. It takes in what the remote holds under them by then.
void startReplacing(StoreTransaction& store, const KeyRing& former);
// Ends either start: from now on only data under the ring's current keys is sent or accepted.
void finishSwitchingKeys(StoreTransaction& store, const KeyRing& keys);
// For a device that has been given other keys. What it refused is read again, and what is not under a current
// key is sent.
void adoptKeys(StoreTransaction& store, const KeyRing& keys);

// Whether data under this key of the ring is believed.
bool isTrusted(const RemoteBinding& binding, const KeyRing& keys, const LibraryKey& key);

// Data that is plain or under a retired key has turned up on the remote, so the search for copies begins
// again.
void noteUnprotectedData(Transaction& sql);

} // namespace satchel
