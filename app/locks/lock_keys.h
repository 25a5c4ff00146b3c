#pragma once

#include "app/service/operation.h"
#include "sync/crypto/key_files.h"

// The keys for locked notes. They are wrapped as the library's own are, in documents that sync.
namespace satchel {

struct LockGrant {
    KeyRing keys;
    // Those that are not stored yet.
    KeyFiles files;
    // Only for a key that was made just now.
    std::optional<QString> recoveryKey;
};

// These are slow.
// Adds the keys that the passphrase or the recovery key opens.
Result<LockGrant> openLockKeys(const KeyRing& held, const KeyFiles& files, const QString& typed);
// The same, or the first key if the library has none.
Result<LockGrant> openOrMakeLockKeys(const KeyRing& held, const KeyFiles& files, const QString& typed);
Result<LockGrant> changeLockPassphrase(const KeyRing& held, const KeyFiles& files, const QString& passphrase,
                                       Time now);

namespace op {

Query<KeyFiles> lockFiles();
// Also erases the files that these replace, and lets each of several keys open the others.
Change<> keepLockFiles(const LockGrant& grant);

} // namespace op
} // namespace satchel
