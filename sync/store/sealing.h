#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/store/revision.h"
#include "sync/support/database.h"

namespace satchel {

struct StoreTransaction;

// What a version asks of the ones before it. Stored, so the numbers never change.
enum class Secrecy {
    Plain = 0,
    // For these two they have to be sealed as well. The second has been seen to open on this device.
    Sealed = 1,
    Opened = 2,
    // They have to go.
    Erasing = 3,
    // Its seal does not open with its key. This one is never stored.
    Damaged = 4,
};

inline bool isSealed(Secrecy secrecy) {
    return secrecy == Secrecy::Sealed || secrecy == Secrecy::Opened;
}

// How the layer above keeps a part of some content secret, on the disk and on the remote. Called on any
// thread.
class Sealing {
public:
    virtual ~Sealing() = default;

    // Those that open sealed content at this moment.
    virtual KeyRing keys() const = 0;

    // The form in which content is stored and sent. It needs no key.
    virtual Content seal(const DocumentId& id, Content content) const = 0;
    // Without the key, what is secret stays sealed within the content.
    virtual Content unseal(const DocumentId& id, Content stored) const = 0;
    virtual Secrecy secrecyOf(Transaction& sql, const Content& content) const = 0;

    // What a new version has to be, given what it is made from: no edit takes a seal off by the way.
    virtual Content successorOf(const std::vector<Revision>& parents, Content content) const = 0;
    // The same for what its place in the library asks.
    virtual Content fitted(StoreTransaction& store, Content content) const = 0;
    // False for what a device has made that could not read the sealed version.
    virtual bool mayFollow(const Content& earlier, const Content& later) const = 0;

    // False while it is not sure that anyone has the key.
    virtual bool canSealLike(Transaction& sql, const Content& sealed) const = 0;
    // None for a version that may stay as it is.
    virtual std::optional<Content> sealedLike(const Content& sealed, const Content& plain) const = 0;
};

} // namespace satchel
