#include "sync/engine/spare_copies.h"

#include "sync/store/purges.h"

namespace satchel {

void SpareCopies::find(StoreTransaction& store) {
    const RemoteBinding binding = *loadBinding(store.sql);
    if (!binding.traits.storesFiles) {
        purged_ = Purges(store.sql).dueOnRemote();
    }
    // Only a device that has taken in everything can tell what is spare.
    if (!binding.fault.isEmpty() || !Outbox(store).isEmpty()) {
        return;
    }
    Blobs blobs(store);
    const int room = api::maxBatchOperations / static_cast<int>(keys_.all().size() + 1);
    retired_ = blobs.retired(room);
    if (binding.isReplacingCopies && !keys_.isEmpty()) {
        outdated_ = blobs.outdated(keys_.version(), room - static_cast<int>(retired_.size()));
        plainToKeep_ = blobs.onlyPlain();
    }
}

UnwantedBlobs SpareCopies::unwanted() const {
    UnwantedBlobs unwanted{.plainToKeep = plainToKeep_};
    const auto addNames = [&](const SpareBlob& blob, bool withCurrent) {
        for (const LibraryKey& key : keys_.all()) {
            if (keys_.isCurrent(key) ? withCurrent
                                     : blob.keyVersion > 0 && key.version() >= blob.keyVersion) {
                unwanted.names.push_back(sealedName(key, blob.id));
            }
        }
        if (blob.mayBePlain) {
            unwanted.names.push_back(blob.id);
        }
    };
    for (const SpareBlob& blob : retired_) {
        addNames(blob, true);
    }
    for (const SpareBlob& blob : outdated_) {
        addNames(blob, false);
    }
    return unwanted;
}

void SpareCopies::markDropped(StoreTransaction& store) const {
    Blobs blobs(store);
    for (const SpareBlob& blob : outdated_) {
        blobs.markOnlyUnderKey(blob.id, keys_.version());
    }
    for (const SpareBlob& blob : retired_) {
        blobs.markDropped(blob.id);
    }
    for (const DocumentId& document : purged_) {
        Purges(store.sql).markGoneFromRemote(document);
    }
    if (plainToKeep_ && blobs.outdated(keys_.version(), 1).empty()) {
        changeBinding(store.sql, [](RemoteBinding& binding) { binding.isReplacingCopies = false; });
    }
}

} // namespace satchel
