#pragma once

#include "sync/protocol/messages.h"
#include "sync/store/store.h"

#include <QUrl>

namespace satchel {

// An address and a user name, so that it outlives a wiped server.
struct Account {
    QUrl address;
    QString user;

    QString key() const { return user + u' ' + address.toString(QUrl::FullyEncoded); }
    bool operator==(const Account&) const = default;
};

// Tells the layer above where it keeps the token.
using CredentialRef = Opaque<struct CredentialTag>;

// How the last round ended. Stored, so the numbers never change.
enum class Contact { Untried = 0, Reached = 1, Unreachable = 2, Failed = 3, SignedOut = 4, NoCredential = 5 };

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
    Contact contact = Contact::Untried;
    QString lastError;
    // Rounds in a row that failed while changes were waiting.
    int failedRounds = 0;

    bool operator==(const Link&) const = default;
};

std::optional<Link> loadLink(Transaction& sql);
// Writes only if something differs, so that an idle round leaves the disk alone.
void saveLink(Transaction& sql, const Link& link);

// Links the profile to an account. For another account than before, every document is sent anew.
void linkAccount(StoreTransaction& store, const Account& account, const CredentialRef& credential,
                 Duration keyLifetime);

void trustCertificate(Transaction& sql, const QString& fingerprint);

// Forgets what the remote was thought to hold, so that the next round compares everything by ancestry.
void startOver(StoreTransaction& store);

} // namespace satchel
