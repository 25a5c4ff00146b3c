#pragma once

#include "sync/crypto/key_files.h"
#include "sync/engine/remote.h"

namespace satchel {

// The keys that a passphrase has made or opened, before they are stored.
struct KeyGrant {
    KeyRing keys;
    KeyFiles files;
    // Only for a key that was made just now.
    std::optional<QString> recoveryKey;
    // Those that the new key replaces.
    KeyRing former;
};

// Slow. Makes a key, unless the library has one already, which the passphrase then has to open.
Result<KeyGrant> enableOrUnlock(const KeyRing& held, const RemoteKeys& library, const QString& passphrase);

// Slow. A new key in the place of those that are held.
Result<KeyGrant> replaceKey(const KeyRing& held, const KeyFiles& files, const QString& passphrase, Time now,
                            Effort effort = {});

// For someone who meant to choose a passphrase, and whose choice does not open the library.
Error alreadyOn(const Error& failure);

// `keyRing` is where its keys have been stored.
void applyGrant(StoreTransaction& store, const KeyGrant& grant, const CredentialRef& keyRing);
void addKeyFiles(Transaction& sql, const KeyFiles& files);

} // namespace satchel
