#pragma once

#include "sync/protocol/messages.h"
#include "sync/store/store.h"

#include <QUrl>

namespace satchel {

enum class RemoteKind { Server, WebDav, Folder };

// An address and a user name, so that it outlives a wiped server.
struct Account {
    // http(s) for a Satchel server, dav(s) for WebDAV, and file for a folder.
    QUrl address;
    // Empty where there is no sign-in, and so no secret either.
    QString user;

    RemoteKind kind() const;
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
enum class Contact {
    Untried = 0,
    Reached = 1,
    Unreachable = 2,
    Failed = 3,
    SignedOut = 4,
    NoCredential = 5,
    Locked = 6
};

inline bool isFailure(Contact contact) {
    return contact != Contact::Untried && contact != Contact::Reached;
}

// The profile's tie to its remote.
struct Link {
    Account account;
    // Of a certificate that the user trusts for this address, although the system does not.
    QString fingerprint;
    // None after signing out.
    std::optional<CredentialRef> credential;
    // Rises when the remote is no longer the one we knew, which voids replies still on their way.
    qint64 epoch = 0;
    Duration keyLifetime{};
    std::optional<Cursor> cursor;
    // The remote's latest commit that this device has seen.
    std::optional<Mark> seen;
    // What the library's files are marked with: one id, or more if devices began the same folder at once.
    LibraryIds libraries;

    Encryption encryption = Encryption::Off;
    // None until this device has been unlocked.
    std::optional<CredentialRef> keyRing;
    // The keys that the remote was last compared under. Nothing is sent while the device has others.
    QString keysInUse;
    // Plain copies may be left on the remote, and are no cause for alarm yet.
    bool isReplacingPlain = false;

    Contact contact = Contact::Untried;
    QString lastError;
    // Rounds in a row that failed while changes were waiting.
    int failedRounds = 0;
    // Why the remote holds something that this device has not taken in.
    QString fault;
    // Something that the user should know of, although it was dealt with.
    QString warning;

    bool operator==(const Link&) const = default;
};

std::optional<Link> loadLink(Transaction& sql);
// Much less work than the whole link, which every save would feel.
std::optional<Account> linkedAccount(Transaction& sql);
// Writes only if something differs, so that an idle round leaves the disk alone.
void saveLink(Transaction& sql, const Link& link);

// Links the profile to an account. For another account than before, every document is sent anew.
void linkAccount(StoreTransaction& store, const Account& account, const CredentialRef& credential,
                 Duration keyLifetime);

void trustCertificate(Transaction& sql, const QString& fingerprint);
// Does nothing where there is no link.
void changeLink(Transaction& sql, const std::function<void(Link&)>& change);
// Also puts it in the log.
void warn(StoreTransaction& store, const QString& warning);

// Forgets what the remote was thought to hold, so that the next round compares everything by ancestry.
void startOver(StoreTransaction& store);

} // namespace satchel
