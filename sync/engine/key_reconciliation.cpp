#include "sync/engine/key_reconciliation.h"

#include "sync/store/encryption.h"

namespace satchel {

bool maySend(const RemoteBinding& binding, const KeyRing& keys) {
    return binding.encryption == Encryption::Off ||
           (!binding.isSwitchingKeys() && !keys.isEmpty() && binding.keysInUse == keys.ids());
}

KeyReconciliation reconcileKeys(StoreTransaction& store, KeyRing& keys, const RemoteKeys& remote) {
    using Next = KeyReconciliation::Next;
    if (loadBinding(store.sql)->encryption == Encryption::Off) {
        if (!remote.isEncrypted) {
            return {};
        }
        enforceEncryption(store);
    }
    const QString formerKeys = keys.ids();
    const KeyFiles held = loadKeyFiles(store.sql);
    KeyFiles all = remote.files;
    all.insert(held.begin(), held.end());
    extend(keys, all);
    const KeyReview review = reviewKeyFiles(keys, held, remote.files);
    saveKeyFiles(store.sql, review.kept);
    if (review.isLocked()) {
        changeBinding(store.sql, [](RemoteBinding& binding) { binding.keysInUse.clear(); });
        return {.next = Next::AskForPassphrase, .missing = review.missing};
    }
    if (review.foundForged) {
        warn(store,
             Message::tr(
                 "A key file on the remote had been altered. Satchel refused it, and sent its own copy."));
    }
    if (!review.forRemote.isEmpty()) {
        return {Next::ChangeRemote, review.forRemote};
    }
    if (const RemoteBinding binding = *loadBinding(store.sql);
        !binding.isSwitchingKeys() && !maySend(binding, keys)) {
        adoptKeys(store, keys);
        return {Next::ReadAgain};
    }
    return {keys.ids() == formerKeys ? Next::Proceed : Next::ReadAgain};
}

QString passphraseNeeded(KeyReview::Missing missing) {
    if (missing == KeyReview::Missing::NewerKey) {
        return Message::tr("The key was replaced on another device. Enter the new passphrase to sync.");
    }
    return missing == KeyReview::Missing::RivalKey
               ? Message::tr("Another device has made a key as well. Enter the passphrase that was chosen "
                             "there to sync.")
               : Message::tr("This library is encrypted. Enter its passphrase to sync.");
}

} // namespace satchel
