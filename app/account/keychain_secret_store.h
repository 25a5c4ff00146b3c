#pragma once

#include "app/account/secret_store.h"

#include <QObject>

namespace satchel {

// The system's keychain: Secret Service or KWallet, the Windows credential store, or the macOS Keychain.
class KeychainSecretStore final : public SecretStore {
public:
    void read(const QString& name, std::function<void(Result<QString>)> done) override;
    void write(const QString& name, const QString& secret, std::function<void(Status)> done) override;
    void remove(const QString& name, std::function<void(Status)> done) override;

private:
    QObject listener_;
};

} // namespace satchel
