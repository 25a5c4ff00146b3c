#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/engine/remote.h"
#include "sync/store/blobs.h"

namespace satchel {

// One request's worth of what the remote need not keep: blobs that nothing uses, and the copies of others
// that are plain or under a retired key.
class SpareCopies {
public:
    explicit SpareCopies(KeyRing keys) : keys_(std::move(keys)) {}

    void find(StoreTransaction& store);
    bool isEmpty() const { return retired_.empty() && purged_.empty() && !replacesCopies(); }
    bool replacesCopies() const { return plainToKeep_ || !outdated_.empty(); }
    UnwantedBlobs unwanted() const;
    void markDropped(StoreTransaction& store) const;

private:
    KeyRing keys_;
    std::vector<SpareBlob> retired_;
    std::vector<SpareBlob> outdated_;
    // A Satchel server empties its log with any such request, and so loses their last traces.
    std::vector<DocumentId> purged_;
    std::optional<std::vector<BlobId>> plainToKeep_;
};

} // namespace satchel
