#pragma once

#include "sync/protocol/ids.h"
#include "sync/support/result.h"

namespace satchel {

// How hard a passphrase is made to guess: Argon2id's passes and memory.
struct Effort {
    qint64 passes = 3;
    qint64 bytes = qint64{256} << 20;
};

// A secret of 256 bits, which is wiped when it goes. All of Satchel's encryption goes through it.
class LibraryKey {
public:
    static constexpr qsizetype sealOverhead = 40;

    static LibraryKey generate();
    static std::optional<LibraryKey> fromBytes(QByteArrayView bytes);
    // Takes it as a person copies it from paper, whatever the case, spaces and dashes.
    static std::optional<LibraryKey> fromRecoveryKey(const QString& typed);
    static QByteArray generateSalt();
    // Slow on purpose.
    static Result<LibraryKey> fromPassphrase(const QString& passphrase, const QByteArray& salt,
                                             Effort effort);

    KeyId id() const { return id_; }
    QByteArray bytes() const;
    // The key itself and a checksum, in groups of hexadecimal digits.
    QString recoveryKey() const;

    // Opens only with the same context. Equal input gives equal output, so a retry repeats its bytes, and two
    // devices that make the same merge send the same thing.
    QByteArray seal(QByteArrayView plain, QByteArrayView context) const;
    std::optional<QByteArray> open(QByteArrayView sealed, QByteArrayView context) const;
    // A hash that only a holder of the key can make.
    QByteArray tag(QByteArrayView message) const;
    bool isTagOf(QByteArrayView message, QByteArrayView claimed) const;

private:
    struct Secrets;

    explicit LibraryKey(const unsigned char* master);

    std::shared_ptr<const Secrets> secrets_;
    KeyId id_;
};

// BLAKE2b, as 32 hexadecimal digits.
QString contentHash(QByteArrayView bytes);

} // namespace satchel
