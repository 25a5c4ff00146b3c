#pragma once

#include "sync/crypto/key_ring.h"

#include <QUrl>

namespace satchel {

// Lets one more device into an account on a Satchel server, with the library's keys. The server is told only
// what is derived from the secret, and that stands in the link's fragment, which a browser never sends.
struct DeviceCode {
    static DeviceCode generate(const QUrl& server, const QString& fingerprint);
    // Whether it is meant as one.
    static bool isIn(const QString& typed);
    static Result<DeviceCode> parse(const QString& typed);
    QString link() const;

    // What shows the server that a device has the code.
    QString proof() const;
    // The keys are empty for a library that is not encrypted, which the server thus cannot claim.
    QString seal(const KeyRing& keys) const;
    std::optional<KeyRing> open(const QString& box) const;

    QString server;
    // Of a certificate that the first device trusts for it.
    QString fingerprint;
    QByteArray secret;
};

} // namespace satchel
