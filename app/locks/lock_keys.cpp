#include "app/locks/lock_keys.h"

#include "app/index/lock_index.h"
#include "sync/crypto/wrapping.h"
#include "sync/store/document.h"

namespace satchel {

Result<LockGrant> openLockKeys(const KeyRing& held, const KeyFiles& files, const QString& typed) {
    const auto keys = unlock(held, files, typed);
    if (!keys && keys.error().cause == Cause::WrongPassphrase) {
        return Error{Cause::WrongPassphrase,
                     Message::tr("That is neither the passphrase for locked notes nor their recovery key.")};
    }
    return keys ? Result<LockGrant>(LockGrant{*keys}) : keys.error();
}

Result<LockGrant> openOrMakeLockKeys(const KeyRing& held, const KeyFiles& files, const QString& typed) {
    if (!files.empty()) {
        return openLockKeys(held, files, typed);
    }
    KeyRing keys = held;
    keys.add(LibraryKey::generate());
    const auto made = wrapByPassphrase(keys, typed, {});
    return made ? Result<LockGrant>({keys, *made, keys.primary().recoveryKey()}) : made.error();
}

Result<LockGrant> changeLockPassphrase(const KeyRing& held, const KeyFiles& files, const QString& passphrase,
                                       Time now) {
    const auto made = held.isEmpty() ? noteIsLocked() : wrapByPassphrase(held, passphrase, files, {}, now);
    return made ? Result<LockGrant>({held, *made}) : made.error();
}

namespace op {

Query<KeyFiles> lockFiles() {
    return {[](StoreTransaction& store) { return LockIndex(store.sql).files(); }};
}

Change<> keepLockFiles(const LockGrant& grant) {
    return {[=](StoreTransaction& store) {
        LockIndex index(store.sql);
        const KeyChange change = reviewKeyFiles(grant.keys, grant.files, index.files()).forRemote;
        for (const KeyFile& file : change.added) {
            const LockFile added{file, lockIdOf(*grant.keys.find(Wrapping::parse(file)->key))};
            Document document(store, added.id());
            const auto deleted = document.head();
            document.commit(deleted ? std::vector{*deleted} : std::vector<Revision>(), added.content());
        }
        index.pin(lockIdOf(grant.keys.primary()));
        for (const KeyFile& file : change.removed) {
            for (const DocumentId& id : index.documentsWith(file)) {
                Document document(store, id);
                document.commit({*document.head()}, Content::erased());
            }
        }
    }};
}

} // namespace op
} // namespace satchel
