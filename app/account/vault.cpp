#include "app/account/vault.h"

namespace satchel {
namespace {

constexpr QLatin1StringView filePrefix = "file-"_L1;

} // namespace

CredentialRef Vault::newName(SecretPlace place) {
    return {(place == SecretPlace::File ? filePrefix : "token-"_L1) +
            QUuid::createUuid().toString(QUuid::Id128)};
}

SecretPlace Vault::placeOf(const CredentialRef& name) {
    return name.text.startsWith(filePrefix) ? SecretPlace::File : SecretPlace::Keychain;
}

SecretStore& Vault::storeOf(const CredentialRef& name) {
    return placeOf(name) == SecretPlace::File ? static_cast<SecretStore&>(files_) : keychain_;
}

void Vault::write(const CredentialRef& name, const QString& secret, const std::function<void(Status)>& done) {
    storeOf(name).write(name.text, secret, done);
}

void Vault::remove(const CredentialRef& name, const std::function<void(Status)>& done) {
    storeOf(name).remove(name.text, done);
}

void Vault::readToken(const RemoteBinding& binding, const std::function<void(Result<Token>)>& done) {
    if (!binding.credential || binding.account.user.isEmpty()) {
        done(Token());
        return;
    }
    storeOf(*binding.credential).read(binding.credential->text, [done](const Result<QString>& secret) {
        done(secret ? Result<Token>(Token{*secret}) : secret.error());
    });
}

void Vault::readKeys(const RemoteBinding& binding, const std::function<void(Result<KeyRing>)>& done) {
    if (!binding.keyRing) {
        done(KeyRing());
        return;
    }
    storeOf(*binding.keyRing).read(binding.keyRing->text, [done](const Result<QString>& secret) {
        if (secret) {
            done(KeyRing::fromSecret(*secret));
        } else {
            done(Error{
                Cause::Keychain,
                Message::tr("The library's key cannot be read. If it is lost, enter the passphrase again.") +
                    u' ' + secret.error().message});
        }
    });
}

void Vault::readSecrets(const RemoteBinding& binding, const std::function<void(Result<Secrets>)>& done) {
    readToken(binding, [=, this](const Result<Token>& token) {
        if (!token) {
            done(token.error());
            return;
        }
        readKeys(binding, [=](const Result<KeyRing>& keys) {
            done(keys ? Result<Secrets>(Secrets{*token, *keys}) : keys.error());
        });
    });
}

} // namespace satchel
