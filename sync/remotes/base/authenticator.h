#pragma once

#include "sync/engine/remote.h"
#include "sync/remotes/base/device_code.h"

namespace satchel {

// What signing in has found.
struct SignInResult {
    // With the address that the library turned out to have.
    Account account;
    // A Satchel server's token, a WebDAV password or an S3 secret key.
    Token token;
    StorageTraits traits;
    LibraryIds libraries;
    RemoteKeys keys;
    // Why the key files of an encrypted library cannot be read yet.
    std::optional<Error> keysUnavailable;
    // What a device code has brought.
    std::optional<KeyRing> givenKeys;
};

// The devices that are signed in to an account on a Satchel server.
struct DeviceList {
    std::vector<SessionInfo> sessions;
    SessionId current;
    Usage usage;
};

// Where a new library goes in a folder that already holds other things.
enum class Nesting { AsGiven, InSubfolder };

struct Credentials {
    QString password;
    QString deviceName;
    Nesting nesting = Nesting::AsGiven;
    // Shows the user a page on which to sign in, where no password was given and the remote has one.
    std::function<void(const QUrl&)> showSignInPage;
    // It stands in for the user and the password.
    std::optional<DeviceCode> code;
};

// The dealings with a remote that need no profile: signing in and out, and checking the connection.
// Destroying it cancels what is under way.
class Authenticator {
public:
    template <class T>
    using Handler = std::function<void(Result<T>)>;

    virtual ~Authenticator() = default;

    // Changes nothing in a library.
    virtual void open(const Credentials& credentials, Handler<SignInResult> done) = 0;
    // After open(): shows that the library can be written, and makes its folder if need be.
    virtual void prepare(const LibraryIds& libraries, Handler<Done> done) = 0;
    // Names what stands between this device and syncing, if anything.
    virtual void check(const std::optional<Token>& token, const LibraryIds& libraries,
                       Handler<Done> done) = 0;
    virtual void listKeys(const Token& token, Handler<RemoteKeys> done) = 0;
    // Revokes the token, where it is one.
    virtual void close(const Token& token, Handler<Done> done) = 0;

    virtual void listDevices(const Token& token, Handler<DeviceList> done) = 0;
    virtual void invite(const Token& token, const DeviceCode& code, const KeyRing& keys,
                        Handler<Done> done) = 0;
    virtual void signOutDevice(const Token& token, const SessionId& session, Handler<Done> done) = 0;
};

inline Error errorOf(const Failure& failure) {
    return failure.origin.value_or(Error{
        failure.kind == Failure::Kind::SignedOut ? Cause::SignedOut : Cause::Unreachable, failure.message});
}

} // namespace satchel
