#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/store/revision.h"

namespace satchel {

// The public half of a key for locked notes, in Base64. Any device can seal with it.
using LockId = Opaque<struct LockTag>;

LockId lockIdOf(const LibraryKey& key);

// Whether a version of a note is locked.
struct Lock {
    static Lock of(const QJsonObject& fields);
    void writeTo(QJsonObject& fields) const;

    bool isLocked() const { return !id.text.isEmpty(); }
    Lock lockedWith(const LockId& key) const { return {turns | 1, key}; }
    Lock removed() const { return {(turns | 1) + 1, {}}; }

    // For a merge, which is locked if either side is. Anyone can claim to have removed a lock, and the other
    // side's text must not come out for that.
    Lock joinedWith(const Lock& other) const;
    bool operator==(const Lock&) const = default;
    bool operator<(const Lock& other) const { return std::tie(turns, id) < std::tie(other.turns, other.id); }

    // How often it has been locked and unlocked. A version from before the lock keeps its number when it is
    // sealed.
    int turns = 0;
    LockId id;
};

// The key that one version of a locked note, or one attachment, is sealed with.
class Seal {
public:
    static constexpr QLatin1StringView field = "sealed"_L1;

    // The lock's own key if it is held, which gives equal bytes on every device. Otherwise a key that is made
    // for this once, and wrapped for the lock. Rolls back if the id is no key's.
    static Seal forLock(const LockId& lock, const KeyRing& held);
    // None without the key, or if it was altered.
    static std::optional<Seal> of(const QJsonObject& sealed, const KeyRing& held);
    static LockId lockOf(const QJsonObject& sealed) { return {sealed["lock"_L1].toString()}; }
    static bool wasMadeWithoutKey(const QJsonObject& sealed) { return sealed.contains("key"_L1); }

    const LibraryKey& key() const { return key_; }
    // It opens only as a part of that document.
    QJsonObject close(const DocumentId& document, const QJsonObject& secret) const;
    std::optional<QJsonObject> open(const DocumentId& document, const QJsonObject& sealed) const;

private:
    Seal(LockId lock, LibraryKey key, QByteArray wrapped)
        : lock_(std::move(lock)), key_(std::move(key)), wrapped_(std::move(wrapped)) {}

    LockId lock_;
    LibraryKey key_;
    QByteArray wrapped_;
};

// Null if it is not held.
const LibraryKey* keyOf(const LockId& lock, const KeyRing& held);

Error noteIsLocked();

} // namespace satchel
