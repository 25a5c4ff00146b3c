#pragma once

#include "sync/store/store.h"

#include <mutex>

namespace satchel {

// Seals locked notes for the store, and opens them for as long as it is given their keys. They are kept in
// memory alone.
class NoteSealing final : public Sealing {
public:
    void setKeys(KeyRing keys);

    KeyRing keys() const override;
    Content seal(const DocumentId& id, Content content) const override;
    Content unseal(const DocumentId& id, Content stored) const override;
    Secrecy secrecyOf(Transaction& sql, const Content& content) const override;
    Content successorOf(const std::vector<Revision>& parents, Content content) const override;
    Content fitted(StoreTransaction& store, Content content) const override;
    bool mayFollow(const Content& earlier, const Content& later) const override;
    bool canSealLike(Transaction& sql, const Content& sealed) const override;
    std::optional<Content> sealedLike(const Content& sealed, const Content& plain) const override;

private:
    mutable std::mutex mutex_;
    KeyRing keys_;
};

} // namespace satchel
