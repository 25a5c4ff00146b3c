#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/protocol/messages.h"

namespace satchel {

// What one key file says. Nothing in it is secret. docs/security.md gives the format.
struct Wrapping {
    enum class Kind {
        ByPassphrase,
        ByKey,
        // It holds no key, but the file of a retired one, by which that key's passphrase is recognised.
        FormerPassphrase,
    };

    static std::optional<Wrapping> parse(const KeyFile& file);
    // Those that can be read, the newest first.
    static std::vector<Wrapping> parse(const KeyFiles& files);
    KeyFile file() const;

    // These fill in the rest.
    Wrapping holding(const LibraryKey& wrapped, const LibraryKey& wrapper) const;
    static Wrapping remembering(const Wrapping& former, const LibraryKey& key);

    std::optional<LibraryKey> unwrap(const LibraryKey& wrapper) const;
    // Slow. None if it is another passphrase.
    Result<std::optional<LibraryKey>> unwrap(const QString& passphrase) const;
    std::optional<Wrapping> remembered(const KeyRing& ring) const;
    // Whether a holder of its key has made it, as far as the ring can tell.
    bool isTrue(const KeyRing& ring) const;

    Kind kind = Kind::ByPassphrase;
    KeyId key;
    int version = LibraryKey::firstVersion;
    KeyId by;
    int byVersion = LibraryKey::firstVersion;
    // Rises with each change of passphrase.
    qint64 generation = 0;
    QByteArray salt;
    Effort effort;
    QByteArray box;
    // By its key, so that whoever holds that can tell a true file without the passphrase.
    QByteArray tag;
};

// Satchel 0.1.0 cannot read the files of a later key, and would go on with the retired one. This file names
// a key that nobody has, so it stops.
KeyFile firstFormatBarrier();

} // namespace satchel
