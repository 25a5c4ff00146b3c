#pragma once

#include "app/account/key_grant.h"
#include "app/account/vault.h"
#include "sync/remotes/base/remote_type.h"
#include "sync/store/blobs.h"
#include "sync/support/background.h"

namespace satchel {

// When a profile that has synced with one account may move to another, which then receives all its notes.
enum class AccountSwitch {
    Refused,
    // Only to another address, and after signing out with nothing unsent: that is moving house.
    AfterCleanSignOut,
    Allowed,
};

// Asked once the remote has been looked at, and before anything is sent.
struct PassphraseQuestion {
    // Otherwise the answer makes a key, and none leaves the library plain.
    bool isEncrypted = false;
    // Why the last answer would not do.
    std::optional<Error> refusal;
    std::function<void(const std::optional<QString>&)> answer;
};

// Such a code may stand in the place of the address, and then needs no user and no password.
inline bool isDeviceCode(const QString& typed) {
    return DeviceCode::isIn(typed);
}

struct SignInRequest {
    RemoteType type;
    TypedAccount account;
    QString password;
    // Empty keeps the name that the device has.
    QString deviceName;
    SecretPlace secrets = SecretPlace::Keychain;
    bool allowPlainHttp = false;
    // Of a certificate to trust for this address, although the system does not.
    QString fingerprint;
    AccountSwitch accountSwitch = AccountSwitch::Refused;
    // Whether the notes may be mixed with those of another library in the folder.
    bool joinsOtherLibrary = false;
    // Whether to move although some attachments were never fetched from the present remote.
    bool leavesAttachments = false;
    Nesting nesting = Nesting::AsGiven;
    // Without it, encryption stays as it is.
    std::function<void(const PassphraseQuestion&)> askForPassphrase;
    // None leaves it as it is.
    std::optional<Fetching> fetching;
    // For a remote that is signed in to with a browser.
    std::function<void(const QUrl&)> showSignInPage;
};

struct SignedIn {
    // Where encryption was turned on just now.
    std::optional<QString> recoveryKey;
    bool needsPassphrase = false;
    // The sign-in that this one has replaced, which is still to be revoked.
    std::optional<RemoteBinding> former;
};

// One attempt to bind a profile to a remote. The profile changes in a single transaction at the end, and not
// at all if anything fails. Destroying it cancels it.
class SignIn : public QObject {
    Q_OBJECT
public:
    using Handler = std::function<void(Result<SignedIn>)>;

    SignIn(LibraryService& library, Vault& vault, Background& hashing, SignInRequest request, Handler done);

    void start();
    // Returns whether it may be destroyed now. Otherwise it has a token to revoke or secrets to store, and
    // finishes by itself.
    [[nodiscard]] bool cancel();

private:
    Status takeCode();
    void trySecretStore();
    void authenticate();
    void review();
    void deriveKeys(const std::optional<RemoteBinding>& former, const KeyFiles& held);
    void ask(const RemoteKeys& library, const std::optional<Error>& refusal);
    void prepareRemote();
    void storeSecrets(std::vector<std::pair<CredentialRef, QString>> secrets);
    void binding();
    void giveUp(const Error& error);

    LibraryService& library_;
    Vault& vault_;
    Background& hashing_;
    SignInRequest request_;
    Handler done_;
    Account account_;
    std::optional<DeviceCode> code_;
    std::unique_ptr<Authenticator> authenticator_;
    SignInResult remote_;
    std::optional<KeyGrant> grant_;
    CredentialRef credential_;
    CredentialRef keyRing_;
    std::vector<CredentialRef> stored_;
    bool isAsking_ = false;
    bool isCommitting_ = false;
    bool isCancelled_ = false;
};

} // namespace satchel
