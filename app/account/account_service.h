#pragma once

#include "app/account/file_secret_store.h"
#include "app/account/keychain_secret_store.h"
#include "sync/remotes/satchel_sessions.h"
#include "sync/store/link.h"

namespace satchel {

enum class SecretPlace { Keychain, File };

// When a profile that has synced with one account may move to another, which then receives all its notes.
enum class AccountSwitch {
    Refused,
    // Only to another server, and after signing out with nothing unsent: that is moving house.
    AfterCleanSignOut,
    Allowed,
};

struct SignInRequest {
    QString address;
    QString user;
    QString password;
    // Empty keeps the name that the device has.
    QString deviceName;
    SecretPlace secrets = SecretPlace::Keychain;
    bool allowPlainHttp = false;
    // Of a certificate to trust for this address, although the system does not.
    QString fingerprint;
    AccountSwitch accountSwitch = AccountSwitch::Refused;
};

enum class UnsentChanges { Refuse, Keep };

// Signs a profile in and out, on the main thread. The password is exchanged for a token and not kept.
class AccountService : public QObject {
    Q_OBJECT

public:
    AccountService(const QString& secretsFolder, LibraryThread& library);
    ~AccountService() override;

    void signIn(const SignInRequest& request, const std::function<void(Status)>& done);
    // A sign-in that has not got its token yet ends here, and its handler is not called.
    void cancelSignIn();
    // Succeeds with a warning where the device is signed out, but its token may still be valid.
    void signOut(UnsentChanges unsent, const std::function<void(Result<std::optional<QString>>)>& done);

    // Names what stands between this device and its server, if anything.
    void checkConnection(const std::function<void(Status)>& done);

    void readToken(const CredentialRef& credential, const std::function<void(Result<Token>)>& done);

private:
    struct SignIn;
    void requestSession(const std::shared_ptr<SignIn>& attempt);
    void keepSession(const std::shared_ptr<SignIn>& attempt, const Session& session);
    // Revokes the token and forgets it.
    void retire(const Link& link, const std::function<void(Status)>& done);
    // Runs an exchange on a transport of its own, which lives until the exchange is done.
    using Exchange = std::function<void(Transport&, const std::function<void(Status)>&)>;
    void talkTo(const Link& link, const Exchange& exchange, const std::function<void(Status)>& done);
    void revoke(const Link& link, const Token& token, const std::function<void(Status)>& done);
    SecretStore& storeOf(const CredentialRef& credential);

    LibraryThread& library_;
    KeychainSecretStore keychain_;
    FileSecretStore files_;
    // Destroying it cancels the sign-in.
    std::unique_ptr<QObject> signInContext_;
    std::unique_ptr<Transport> signInTransport_;
    std::vector<std::unique_ptr<Transport>> transports_;
};

} // namespace satchel
