#include "sync/server/storage/secrets.h"

#include "sync/support/sodium.h"

namespace satchel::server {
namespace {

// Keyboards differ in whether they compose accents.
QByteArray passwordBytes(const QString& password) {
    return password.normalized(QString::NormalizationForm_C).toUtf8();
}

} // namespace

Result<PasswordHash> hashPassword(const QString& password) {
    startSodium();
    const QByteArray bytes = passwordBytes(password);
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), bytes.constData(), bytes.size(),
                              crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE,
                              crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return Error{Cause::Storage, Message::tr("There is not enough memory to hash the password.")};
    }
    return PasswordHash{QString::fromLatin1(hash.data())};
}

bool verifyPassword(const std::optional<PasswordHash>& hash, const QString& password) {
    if (!hash) {
        std::ignore = hashPassword(password);
        return false;
    }
    startSodium();
    const QByteArray bytes = passwordBytes(password);
    return crypto_pwhash_str_verify(hash->text.toLatin1().constData(), bytes.constData(), bytes.size()) == 0;
}

Token generateToken() {
    startSodium();
    QByteArray bytes(32, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    return {QString::fromLatin1(bytes.toHex())};
}

QByteArray digest(QByteArrayView bytes) {
    startSodium();
    QByteArray hash(crypto_generichash_BYTES, '\0');
    crypto_generichash(reinterpret_cast<unsigned char*>(hash.data()), hash.size(),
                       reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), nullptr, 0);
    return hash;
}

} // namespace satchel::server
