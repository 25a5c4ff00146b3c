#include "app/account/key_grant.h"

#include "sync/store/encryption.h"

namespace satchel {

Result<KeyGrant> enableOrUnlock(const KeyRing& held, const RemoteKeys& library, const QString& passphrase) {
    if (library.isEncrypted) {
        const auto keys = unlock(held, library.files, passphrase);
        if (keys && library.files.empty() && library.sealedWith &&
            keys->find(*library.sealedWith) == nullptr) {
            return wrongPassphrase();
        }
        return keys ? Result<KeyGrant>(KeyGrant{*keys, library.files}) : keys.error();
    }
    KeyRing keys;
    keys.add(LibraryKey::generate());
    const auto files = wrapByPassphrase(keys, passphrase, {});
    return files ? Result<KeyGrant>(KeyGrant{keys, *files, keys.primary().recoveryKey()}) : files.error();
}

Result<KeyGrant> replaceKey(const KeyRing& held, const KeyFiles& files, const QString& passphrase, Time now,
                            Effort effort) {
    const auto next = replaceKeys(held, passphrase, files, effort, now);
    return next ? Result<KeyGrant>({next->keys, next->files, next->keys.primary().recoveryKey(), held})
                : next.error();
}

Error alreadyOn(const Error& failure) {
    return {failure.cause, Message::tr("Encryption is on already.") + u' ' + failure.message};
}

void applyGrant(StoreTransaction& store, const KeyGrant& grant, const CredentialRef& keyRing) {
    if (grant.former.isEmpty()) {
        addKeyFiles(store.sql, grant.files);
    } else {
        saveKeyFiles(store.sql, grant.files);
        startReplacing(store, grant.former);
    }
    if (loadBinding(store.sql)->encryption == Encryption::Off) {
        grant.recoveryKey ? startEncryption(store) : enforceEncryption(store);
    }
    changeBinding(store.sql, [&](RemoteBinding& binding) {
        binding.keyRing = keyRing;
        if (binding.lastOutcome != SyncOutcome::SignedOut) {
            binding.lastOutcome = SyncOutcome::Untried;
            binding.lastError.clear();
            binding.failedRounds = 0;
        }
    });
}

void addKeyFiles(Transaction& sql, const KeyFiles& files) {
    KeyFiles all = loadKeyFiles(sql);
    all.insert(files.begin(), files.end());
    saveKeyFiles(sql, all);
}

} // namespace satchel
