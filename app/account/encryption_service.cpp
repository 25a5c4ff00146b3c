#include "app/account/encryption_service.h"

#include "sync/engine/key_reconciliation.h"
#include "sync/store/encryption.h"

namespace satchel {
namespace {

Error notEncrypted() {
    return {Cause::Invalid, Message::tr("This library is not encrypted.")};
}

} // namespace

void EncryptionService::readProfile(const KnownHandler& done) {
    const auto read = [](StoreTransaction& store) {
        const auto binding = loadBinding(store.sql);
        if (!binding) {
            throw Rollback(
                {Cause::SignedOut, Message::tr("Encryption protects what is synced. Set up sync first.")});
        }
        return Known{*binding, {loadKeyFiles(store.sql), binding->encryption != Encryption::Off}};
    };
    library_.read(read, this, [this, done](const Result<Known>& stored) {
        if (!stored) {
            done(stored);
            return;
        }
        vault_.readKeys(stored->binding, [done, known = *stored](const Result<KeyRing>& keys) mutable {
            known.keys = keys;
            if (keys) {
                extend(*known.keys, known.library.files);
            }
            done(known);
        });
    });
}

void EncryptionService::readProfileAndRemote(const KnownHandler& done) {
    readProfile([this, done](const Result<Known>& stored) {
        if (!stored || !stored->binding.credential) {
            done(stored);
            return;
        }
        // Neither needs the network: a second key, made meanwhile elsewhere, loses nothing.
        const auto add = [done, known = *stored](const Result<RemoteKeys>& remote) {
            Known all = known;
            if (remote) {
                all.library.files.insert(remote->files.begin(), remote->files.end());
                all.library.isEncrypted = all.library.isEncrypted || remote->isEncrypted;
                all.library.sealedWith = remote->sealedWith;
                all.onRemote = remote->files;
            } else {
                all.silence = remote.error();
            }
            done(all);
        };
        vault_.readToken(stored->binding, [this, add, binding = stored->binding](const Result<Token>& token) {
            const auto list = [&token](Authenticator& authenticator, const auto& listed) {
                authenticator.listKeys(*token, listed);
            };
            token ? authenticators_.talkTo<RemoteKeys>(binding, list, add) : add(token.error());
        });
    });
}

void EncryptionService::enable(const Passphrase& passphrase,
                               const std::function<void(Result<std::optional<QString>>)>& done) {
    readProfileAndRemote([=, this](const Result<Known>& known) {
        if (!known) {
            done(known.error());
            return;
        }
        if (known->library.isEncrypted && known->silence && known->library.files.empty()) {
            done(*known->silence);
            return;
        }
        grant(*known, passphrase, PlainData::Refuse,
              [done, wasOn = known->library.isEncrypted](const Result<KeyGrant>& granted) {
                  if (granted) {
                      done(granted->recoveryKey);
                  } else {
                      done(wasOn ? alreadyOn(granted.error()) : granted.error());
                  }
              });
    });
}

void EncryptionService::unlock(const Passphrase& passphrase, PlainData plain,
                               const std::function<void(Status)>& done) {
    readProfileAndRemote([=, this](const Result<Known>& known) {
        if (!known || !known->library.isEncrypted || (known->silence && known->library.files.empty())) {
            done(known ? known->silence.value_or(notEncrypted()) : known.error());
            return;
        }
        grant(*known, passphrase, plain,
              [done](const Result<KeyGrant>& granted) { done(granted ? Status(Done{}) : granted.error()); });
    });
}

void EncryptionService::grant(const Known& known, const Passphrase& passphrase, PlainData plain,
                              const std::function<void(Result<KeyGrant>)>& done) {
    // Keys that the keychain has lost are what the passphrase is to bring back.
    const auto derive = [held = known.keys ? *known.keys : KeyRing(), library = known.library,
                         text = passphrase.text] { return enableOrUnlock(held, library, text); };
    hashing_.run(derive, [=, this, binding = known.binding](const Result<KeyGrant>& granted) {
        keep(binding, granted, passphrase.place, plain, done);
    });
}

void EncryptionService::replaceKey(const Passphrase& passphrase,
                                   const std::function<void(Result<QString>)>& done) {
    readProfileAndRemote([=, this](const Result<Known>& known) {
        const auto keys = known ? known->unlockedKeys() : known.error();
        if (!keys) {
            done(keys.error());
            return;
        }
        // A key that the remote no longer shows is no obstacle. Whoever has the present one could have made
        // it.
        const bool hasAsked = known->binding.credential && !known->silence;
        if (const KeyReview review =
                reviewKeyFiles(*keys, {}, hasAsked ? known->onRemote : known->library.files);
            review.isLocked()) {
            done(Error{Cause::WrongPassphrase, passphraseNeeded(review.missing)});
            return;
        }
        const auto answer = [done](const Result<KeyGrant>& kept) {
            done(kept ? Result<QString>(*kept->recoveryKey) : kept.error());
        };
        hashing_.run(
            [=, files = known->library.files] {
                return satchel::replaceKey(*keys, files, passphrase.text, Environment::system().clock->now());
            },
            [=, this](const Result<KeyGrant>& granted) {
                keep(known->binding, granted, passphrase.place, PlainData::Refuse, answer);
            });
    });
}

void EncryptionService::keep(const RemoteBinding& binding, const Result<KeyGrant>& granted,
                             std::optional<SecretPlace> place, PlainData plain,
                             const std::function<void(Result<KeyGrant>)>& done) {
    if (!granted) {
        done(granted);
        return;
    }
    const auto beside = binding.keyRing ? binding.keyRing : binding.credential;
    const CredentialRef name =
        Vault::newName(place.value_or(beside ? Vault::placeOf(*beside) : SecretPlace::Keychain));
    const auto finish = [=](const Status& kept) { done(kept ? granted : kept.error()); };
    const auto apply = [=](StoreTransaction& store) {
        if (const RemoteBinding now = *loadBinding(store.sql);
            now.account != binding.account || now.keyRing != binding.keyRing) {
            throw Rollback({Cause::Invalid, Message::tr("The sync settings changed meanwhile. Try again.")});
        }
        applyGrant(store, *granted, name);
        if (plain == PlainData::Accept) {
            startEncryption(store);
            startOver(store);
        }
    };
    const auto clearUp = [=, this](const Status& applied) {
        // A copy of keys that the device holds anyway gives nothing away, so a failure changes no outcome.
        const auto obsolete = applied ? binding.keyRing : name;
        obsolete ? vault_.remove(*obsolete, [=](const Status& /*removed*/) { finish(applied); })
                 : finish(applied);
    };
    vault_.write(name, granted->keys.toSecret(), [=, this](const Status& written) {
        written ? library_.write(apply, this, clearUp) : finish(written);
    });
}

void EncryptionService::changePassphrase(const QString& passphrase, const std::function<void(Status)>& done) {
    readProfileAndRemote([=, this](const Result<Known>& known) {
        const auto keys = known ? known->unlockedKeys() : known.error();
        if (!keys) {
            done(keys.error());
            return;
        }
        hashing_.run(
            [=, files = known->library.files] {
                return wrapByPassphrase(*keys, passphrase, files, {}, Environment::system().clock->now());
            },
            [this, done](const Result<KeyFiles>& files) {
                files ? library_.write([files](StoreTransaction& store) { addKeyFiles(store.sql, *files); },
                                       this, done)
                      : done(files.error());
            });
    });
}

void EncryptionService::readKeysToShare(const std::function<void(Result<KeyRing>)>& done) {
    readProfile([done](const Result<Known>& known) {
        done(!known ? known.error() : known->library.isEncrypted ? known->unlockedKeys() : KeyRing());
    });
}

void EncryptionService::readRecoveryKey(const std::function<void(Result<QString>)>& done) {
    readProfile([done](const Result<Known>& known) {
        const auto keys = known ? known->unlockedKeys() : known.error();
        done(keys ? Result<QString>(keys->primary().recoveryKey()) : keys.error());
    });
}

Result<KeyRing> EncryptionService::Known::unlockedKeys() const {
    if (!library.isEncrypted) {
        return notEncrypted();
    }
    return keys && keys->isEmpty() ? Error{Cause::WrongPassphrase, passphraseNeeded()} : keys;
}

} // namespace satchel
