#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/remotes/base/authenticator.h"

namespace satchel {

// All that the layers above know of one type of remote. Each type describes itself in its own folder.
struct RemoteType {
    enum class SignIn { None, Optional, Required };

    // What a form that sets it up says.
    struct Words {
        // This and the address's label have a mnemonic.
        QString name;
        QString hint;
        QString addressLabel;
        QString exampleAddress;
    };

    QString id;
    // An address that is typed with one of these is of this type.
    QStringList schemes;
    SignIn signIn = SignIn::Required;
    // It keeps accounts, with their devices. An account is one library, whose address is known beforehand.
    bool hasAccounts = false;
    // Its address is a path on this computer.
    bool isLocal = false;
    Words (*words)() = nullptr;
    // Turns what a person types or pastes into the one spelling that identifies the account.
    Result<Account> (*parseAccount)(const QString& address, const QString& user) = nullptr;
    std::unique_ptr<Authenticator> (*makeAuthenticator)(const Account& account,
                                                        const QString& fingerprint) = nullptr;
    std::unique_ptr<Remote> (*makeRemote)(const RemoteBinding& binding, const Token& token,
                                          const KeyRing& keys, Store& store) = nullptr;
};

} // namespace satchel
