#pragma once

#include "app/notes/lock.h"
#include "sync/protocol/messages.h"
#include "sync/support/database.h"

namespace satchel {

// A document of the kind "lock-key": one key file for locked notes. It never changes.
struct LockFile {
    static constexpr QLatin1StringView kind = "lock-key"_L1;

    // A hash of the rest, so that nothing is ever sealed for a key that was spoilt on its way.
    DocumentId id() const;
    Content content() const;

    KeyFile file;
    // Of the key in the file.
    LockId lock;
};

// The documents of the notebooks that are locked, by themselves or by one that they lie in.
std::vector<DocumentId> lockedNotebooks(Transaction& sql);

// The key files for locked notes; derived from the documents.
class LockIndex {
public:
    explicit LockIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    void update(const DocumentId& id, const Content& content);

    KeyFiles files();
    std::vector<DocumentId> documentsWith(const KeyFile& file);
    bool knows(const LockId& lock);
    // For a lock that the passphrase has opened.
    void pin(const LockId& lock);
    // Without keys, the pinned lock, so that a key file which a stranger adds is never sealed for.
    // None until the library has a passphrase for locked notes.
    std::optional<LockId> lockForNew(const KeyRing& held);

private:
    Transaction& sql_;
};

} // namespace satchel
