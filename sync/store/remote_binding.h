#pragma once

#include "sync/protocol/messages.h"
#include "sync/store/store.h"

#include <QUrl>

namespace satchel {

// An address and a user name, so that it outlives a wiped server.
struct Account {
    // Its scheme says which type of remote it is.
    QUrl address;
    // Empty where there is no sign-in, and so no secret either.
    QString user;

    QString key() const { return user + u' ' + address.toString(QUrl::FullyEncoded); }
    // The address as a person would write it.
    QString place() const;
    QString description() const;
    bool operator==(const Account&) const = default;
};

using LibraryIds = std::set<LibraryId>;

// Stored, so the numbers never change.
enum class Encryption {
    Off = 0,
    // Turned on here. Nothing is sent until the key is published and the last plain data has been taken in.
    Starting = 1,
    // Plain data is refused.
    On = 2,
};

// Tells the layer above where it keeps a secret.
using CredentialRef = Opaque<struct CredentialTag>;

// How the last round ended. Stored, so the numbers never change.
enum class SyncOutcome {
    Untried = 0,
    Reached = 1,
    Unreachable = 2,
    Failed = 3,
    SignedOut = 4,
    NoCredential = 5,
    Locked = 6
};

inline bool isFailure(SyncOutcome lastOutcome) {
    return lastOutcome != SyncOutcome::Untried && lastOutcome != SyncOutcome::Reached;
}

// What the store and the engine have to know of a remote.
struct StorageTraits {
    // For so long it recognises a write that is repeated.
    Duration keyLifetime{};
    // It cannot refuse a write, so it holds concurrent versions side by side, and delivers them in any order.
    bool storesFiles = false;

    bool operator==(const StorageTraits&) const = default;
};

// The profile's tie to its remote.
struct RemoteBinding {
    Account account;
    // Of a certificate that the user trusts for this address, although the system does not.
    QString fingerprint;
    // None after signing out.
    std::optional<CredentialRef> credential;
    // Rises when the remote is no longer the one we knew, which voids replies still on their way.
    qint64 epoch = 0;
    StorageTraits traits;
    std::optional<Cursor> cursor;
    // The remote's latest commit that this device has seen.
    std::optional<CommitMark> seen;
    // What the library's files are marked with: one id, or more if devices began the same folder at once.
    LibraryIds libraries;

    Encryption encryption = Encryption::Off;
    // None until this device has been unlocked.
    std::optional<CredentialRef> keyRing;
    // The keys that the remote was last compared under. Nothing is sent while the device has others.
    QString keysInUse;
    // Those that this device has just replaced. Nothing is sent until the last of their data has been taken
    // in.
    QString formerKeys;
    // Copies that are plain or under a retired key may be left on the remote, and are no cause for alarm yet.
    bool isReplacingCopies = false;

    SyncOutcome lastOutcome = SyncOutcome::Untried;
    QString lastError;
    // Rounds in a row that failed while changes were waiting.
    int failedRounds = 0;
    // Why the remote holds something that this device has not taken in.
    QString fault;
    // Something that the user should know of, although it was dealt with.
    QString warning;

    // Whether this device is bringing a new key in.
    bool isSwitchingKeys() const { return encryption == Encryption::Starting || !formerKeys.isEmpty(); }
    bool operator==(const RemoteBinding&) const = default;
};

std::optional<RemoteBinding> loadBinding(Transaction& sql);
// Much less work than the whole binding, which every save would feel.
std::optional<Account> boundAccount(Transaction& sql);
bool isBoundToFiles(Transaction& sql);
// Writes only if something differs, so that an idle round leaves the disk alone.
void saveBinding(Transaction& sql, const RemoteBinding& binding);

// Binds the profile to an account. For another account than before, every document is sent anew.
void bindAccount(StoreTransaction& store, const Account& account, const CredentialRef& credential,
                 const StorageTraits& traits);

// Where the password of the system's proxy is kept.
std::optional<CredentialRef> proxyCredential(Transaction& sql);
void setProxyCredential(Transaction& sql, const CredentialRef& credential);

void trustCertificate(Transaction& sql, const QString& fingerprint);
// Does nothing where there is no binding.
void changeBinding(Transaction& sql, const std::function<void(RemoteBinding&)>& change);
// Also puts it in the log.
void warn(StoreTransaction& store, const QString& warning);

// Forgets what the remote was thought to hold, so that the next round compares everything by ancestry.
void startOver(StoreTransaction& store);

} // namespace satchel
