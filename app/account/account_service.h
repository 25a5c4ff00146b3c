#pragma once

#include "app/account/authenticator_pool.h"
#include "app/account/encryption_service.h"
#include "app/account/sign_in.h"

namespace satchel {

enum class UnsentChanges { Refuse, Keep };

// Signs a profile in and out, on the main thread. A Satchel server's password is exchanged for a token and
// not kept; a WebDAV password is kept in its place.
class AccountService : public QObject {
    Q_OBJECT
public:
    AccountService(const QString& secretsFolder, LibraryService& library);
    ~AccountService() override;

    void signIn(const SignInRequest& request, const SignIn::Handler& done);
    // A sign-in that has stored nothing yet ends. Its handler may not be called.
    void cancelSignIn();
    // Succeeds with a warning where the device is signed out, but its token may still be valid. The library's
    // key stays, as the notes do.
    void signOut(UnsentChanges unsent, const std::function<void(Result<std::optional<QString>>)>& done);
    // Names what stands between this device and its remote, if anything.
    void checkConnection(const std::function<void(Status)>& done);
    // Marks a folder that was wiped as the library's again, so that the next round fills it.
    void reclaimFolder(const std::function<void(Status)>& done);
    void listDevices(const std::function<void(Result<DeviceList>)>& done);
    // Gives a code with which one other device can sign in, for a short time.
    void invite(const std::function<void(Result<QString>)>& done);
    // Signs out another device, which keeps its notes.
    void signOutDevice(const SessionId& session, const std::function<void(Status)>& done);
    void readSecrets(const RemoteBinding& binding, const std::function<void(Result<Secrets>)>& done);
    // `proxy` is "host:port".
    void signInToProxy(const QString& proxy, const QString& user, const QString& password, SecretPlace place,
                       const std::function<void(Status)>& done);
    // The one that the latest request failed at with Cause::ProxyPassword.
    static QString refusingProxy() { return satchel::refusingProxy(); }
    EncryptionService& encryption() { return encryption_; }

private:
    // Revokes the token and forgets it.
    void retire(const RemoteBinding& binding, const std::function<void(Status)>& done);
    // Runs an exchange with the profile's binding and token.
    template <class T, class Exchange>
    void talkToRemote(const Exchange& exchange, const Authenticator::Handler<T>& done);

    LibraryService& library_;
    Vault vault_;
    EncryptionService encryption_;
    Background hashing_;
    QPointer<SignIn> signIn_;
    AuthenticatorPool authenticators_;
};

} // namespace satchel
