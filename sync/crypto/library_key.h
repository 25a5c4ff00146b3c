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

    // A key that replaces another has the next version. That is part of its id and its recovery key, so
    // nobody can pass it off as an earlier one.
    static constexpr int firstVersion = 1;
    static constexpr int lastVersion = 0xffff;

    static LibraryKey generate(int version = firstVersion);
    static std::optional<LibraryKey> fromBytes(QByteArrayView bytes, int version = firstVersion);
    static std::optional<LibraryKey> fromRecoveryKey(const QString& typed);
    // For a random secret of at least 128 bits.
    static LibraryKey fromSecret(QByteArrayView secret);
    // 128 random bits.
    static QByteArray generateSalt();
    // Slow on purpose.
    static Result<LibraryKey> fromPassphrase(const QString& passphrase, const QByteArray& salt,
                                             Effort effort);

    bool operator==(const LibraryKey& other) const { return id_ == other.id_; }

    KeyId id() const { return id_; }
    int version() const { return version_; }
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

    // With this, someone who lacks the key can wrap another that only its holder unwraps.
    QByteArray publicKey() const;
    // None if that is no public key.
    std::optional<QByteArray> wrapFor(QByteArrayView publicKey) const;
    std::optional<LibraryKey> unwrap(QByteArrayView wrapped) const;

private:
    struct Secrets;

    LibraryKey(const unsigned char* master, int version);

    std::shared_ptr<const Secrets> secrets_;
    int version_;
    KeyId id_;
};

// In upper case, and in groups of four.
QString groupedDigits(const QString& digits);
// Takes hexadecimal digits as a person copies them, whatever the case, spaces and dashes.
QString typedDigits(const QString& typed);

// BLAKE2b, as 32 hexadecimal digits.
QString contentHash(QByteArrayView bytes);

} // namespace satchel
