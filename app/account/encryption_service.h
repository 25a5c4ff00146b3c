#pragma once

#include "app/account/authenticator_pool.h"
#include "app/account/key_grant.h"
#include "app/account/vault.h"
#include "sync/remotes/base/authenticator.h"
#include "sync/support/background.h"

namespace satchel {

// Whether the remote's present data is taken in although it is plain or under a retired key.
enum class PlainData { Refuse, Accept };

struct Passphrase {
    QString text;
    // Where the key is kept. Unless told, that is where the sign-in is.
    std::optional<SecretPlace> place;
};

// Turns encryption on, unlocks it and replaces its key, on the main thread. It changes only the profile: the
// next round takes that to the remote.
class EncryptionService : public QObject {
    Q_OBJECT
public:
    EncryptionService(LibraryService& library, Vault& vault) : library_(library), vault_(vault) {}

    // Gives the recovery key, or none where the library was encrypted already and the passphrase has opened
    // it.
    void enable(const Passphrase& passphrase,
                const std::function<void(Result<std::optional<QString>>)>& done);
    // Also takes the recovery key.
    void unlock(const Passphrase& passphrase, PlainData plain, const std::function<void(Status)>& done);
    void changePassphrase(const QString& passphrase, const std::function<void(Status)>& done);
    // Gives the new recovery key.
    void replaceKey(const Passphrase& passphrase, const std::function<void(Result<QString>)>& done);
    // Empty for a library that is not encrypted.
    void readKeysToShare(const std::function<void(Result<KeyRing>)>& done);
    void readRecoveryKey(const std::function<void(Result<QString>)>& done);

private:
    struct Known {
        RemoteBinding binding;
        // Those of the profile and of the remote together.
        RemoteKeys library;
        Result<KeyRing> keys = KeyRing();
        // Why the remote could not be asked.
        std::optional<Error> silence;
        KeyFiles onRemote;

        Result<KeyRing> unlockedKeys() const;
    };
    using KnownHandler = std::function<void(Result<Known>)>;

    void readProfile(const KnownHandler& done);
    void readProfileAndRemote(const KnownHandler& done);
    void grant(const Known& known, const Passphrase& passphrase, PlainData plain,
               const std::function<void(Result<KeyGrant>)>& done);
    void keep(const RemoteBinding& binding, const Result<KeyGrant>& granted, std::optional<SecretPlace> place,
              PlainData plain, const std::function<void(Result<KeyGrant>)>& done);

    LibraryService& library_;
    Vault& vault_;
    AuthenticatorPool authenticators_;
    Background hashing_;
};

} // namespace satchel
