#pragma once

#include "sync/crypto/library_key.h"

#include <span>

namespace satchel {

// The keys that a device holds. Those of the highest version are current: one, or more if devices made theirs
// at the same time. The others are retired, and may be known to someone who is no longer trusted.
class KeyRing {
public:
    static KeyRing fromSecret(const QString& secret);
    // For the keychain.
    QString toSecret() const;

    // False if it was there.
    bool add(const LibraryKey& key);
    const LibraryKey* find(const KeyId& id) const;
    bool isEmpty() const { return keys_.empty(); }
    // What new data is sealed with: the same on all devices that hold the same keys.
    const LibraryKey& primary() const { return keys_.front(); }
    // The primary comes first.
    const std::vector<LibraryKey>& all() const { return keys_; }
    std::span<const LibraryKey> current() const;
    bool isCurrent(const LibraryKey& key) const { return key.version() == version(); }
    // That of the current keys; 0 if there are none.
    int version() const { return isEmpty() ? 0 : primary().version(); }
    QString ids() const;

private:
    std::vector<LibraryKey> keys_;
};

// What a remote calls the blob. Its own id is the hash of its bytes, which would show who has a known file.
BlobId sealedName(const LibraryKey& key, const BlobId& blob);

} // namespace satchel
