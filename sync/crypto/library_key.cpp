#include "sync/crypto/library_key.h"

#include "sync/support/sodium.h"

#include <QRegularExpression>

namespace satchel {
namespace {

constexpr size_t keyBytes = crypto_kdf_KEYBYTES;
constexpr qsizetype nonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr qsizetype hashBytes = crypto_generichash_BYTES_MIN;
constexpr qsizetype groupDigits = 4;
constexpr qsizetype checkDigits = 8;
static_assert(LibraryKey::sealOverhead == nonceBytes + crypto_aead_xchacha20poly1305_ietf_ABYTES);

struct Secret {
    Secret() = default;
    ~Secret() { sodium_memzero(bytes.data(), bytes.size()); }
    Q_DISABLE_COPY_MOVE(Secret)

    std::array<unsigned char, keyBytes> bytes{};
};

const unsigned char* in(QByteArrayView bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* out(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

QByteArray hash(QByteArrayView message, qsizetype size, const Secret* key = nullptr) {
    startSodium();
    QByteArray digest(size, Qt::Uninitialized);
    crypto_generichash(out(digest), size, in(message), message.size(), key ? key->bytes.data() : nullptr,
                       key ? keyBytes : 0);
    return digest;
}

struct KeyPair {
    explicit KeyPair(const Secret& seed) {
        crypto_box_seed_keypair(out(publicKey), secretKey.bytes.data(), seed.bytes.data());
    }

    QByteArray publicKey{crypto_box_PUBLICKEYBYTES, Qt::Uninitialized};
    Secret secretKey;
};
static_assert(crypto_box_SEEDBYTES == keyBytes && crypto_box_SECRETKEYBYTES == keyBytes);

} // namespace

// Each purpose has a key of its own.
struct LibraryKey::Secrets {
    Secret master;
    Secret cipher;
    Secret nonces;
    Secret tags;
    Secret keyPairSeed;
};

LibraryKey::LibraryKey(const unsigned char* master, int version) : version_(version) {
    startSodium();
    const auto secrets = std::make_shared<Secrets>();
    std::copy_n(master, keyBytes, secrets->master.bytes.begin());
    quint64 purpose = 0;
    for (Secret* derived : {&secrets->cipher, &secrets->nonces, &secrets->tags, &secrets->keyPairSeed}) {
        crypto_kdf_derive_from_key(derived->bytes.data(), keyBytes, ++purpose, "satchel1", master);
    }
    secrets_ = secrets;
    const QByteArray label = version == firstVersion ? "id"_ba : "id " + QByteArray::number(version);
    id_ = {QString::fromLatin1(tag(label).toHex())};
}

LibraryKey LibraryKey::generate(int version) {
    startSodium();
    Secret master;
    crypto_kdf_keygen(master.bytes.data());
    return {master.bytes.data(), version};
}

std::optional<LibraryKey> LibraryKey::fromBytes(QByteArrayView bytes, int version) {
    const bool isKey =
        std::cmp_equal(bytes.size(), keyBytes) && version >= firstVersion && version <= lastVersion;
    return isKey ? std::optional(LibraryKey(in(bytes), version)) : std::nullopt;
}

std::optional<LibraryKey> LibraryKey::fromRecoveryKey(const QString& typed) {
    const QString digits = typedDigits(typed);
    const QString version = digits.mid((2 * keyBytes) + checkDigits);
    const auto key = fromBytes(QByteArray::fromHex(digits.left(2 * keyBytes).toLatin1()),
                               version.isEmpty() ? firstVersion : version.toInt(nullptr, 16));
    return key && key->recoveryKey().remove(u'-') == digits ? key : std::nullopt;
}

LibraryKey LibraryKey::fromSecret(QByteArrayView secret) {
    return {in(hash(secret, keyBytes)), firstVersion};
}

QByteArray LibraryKey::generateSalt() {
    startSodium();
    QByteArray salt(crypto_pwhash_SALTBYTES, Qt::Uninitialized);
    randombytes_buf(salt.data(), salt.size());
    return salt;
}

Result<LibraryKey> LibraryKey::fromPassphrase(const QString& passphrase, const QByteArray& salt,
                                              Effort effort) {
    startSodium();
    // Keyboards differ in whether they compose accents.
    const QByteArray typed = passphrase.normalized(QString::NormalizationForm_C).toUtf8();
    Secret master;
    if (salt.size() != crypto_pwhash_SALTBYTES) {
        return Error{Cause::Damaged, Message::tr("The library's key file is damaged. Use the recovery key.")};
    }
    if (crypto_pwhash(master.bytes.data(), keyBytes, typed.constData(), typed.size(), in(salt), effort.passes,
                      effort.bytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return Error{Cause::Storage, Message::tr("There is not enough memory to hash the password.")};
    }
    return LibraryKey(master.bytes.data(), firstVersion);
}

QByteArray LibraryKey::bytes() const {
    return {reinterpret_cast<const char*>(secrets_->master.bytes.data()), keyBytes};
}

QString LibraryKey::recoveryKey() const {
    const QString version =
        version_ == firstVersion ? QString() : u"%1"_s.arg(version_, groupDigits, 16, QChar(u'0'));
    return groupedDigits(QString::fromLatin1(bytes().toHex()) + id_.text.left(checkDigits) + version);
}

QByteArray LibraryKey::seal(QByteArrayView plain, QByteArrayView context) const {
    // A nonce repeats only where all of the input does.
    QByteArray sealed =
        hash(hash(context, keyBytes, &secrets_->nonces) + hash(plain, keyBytes, &secrets_->nonces),
             nonceBytes, &secrets_->nonces);
    sealed.resize(plain.size() + sealOverhead);
    crypto_aead_xchacha20poly1305_ietf_encrypt(out(sealed) + nonceBytes, nullptr, in(plain), plain.size(),
                                               in(context), context.size(), nullptr, in(sealed),
                                               secrets_->cipher.bytes.data());
    return sealed;
}

std::optional<QByteArray> LibraryKey::open(QByteArrayView sealed, QByteArrayView context) const {
    if (sealed.size() < sealOverhead) {
        return std::nullopt;
    }
    QByteArray plain(sealed.size() - sealOverhead, Qt::Uninitialized);
    const bool isSound =
        crypto_aead_xchacha20poly1305_ietf_decrypt(out(plain), nullptr, nullptr, in(sealed) + nonceBytes,
                                                   sealed.size() - nonceBytes, in(context), context.size(),
                                                   in(sealed), secrets_->cipher.bytes.data()) == 0;
    return isSound ? std::optional(plain) : std::nullopt;
}

QByteArray LibraryKey::tag(QByteArrayView message) const {
    return hash(message, hashBytes, &secrets_->tags);
}

bool LibraryKey::isTagOf(QByteArrayView message, QByteArrayView claimed) const {
    return claimed.size() == hashBytes &&
           sodium_memcmp(tag(message).constData(), claimed.data(), hashBytes) == 0;
}

QByteArray LibraryKey::publicKey() const {
    return KeyPair(secrets_->keyPairSeed).publicKey;
}

std::optional<QByteArray> LibraryKey::wrapFor(QByteArrayView publicKey) const {
    QByteArray wrapped(keyBytes + crypto_box_SEALBYTES, Qt::Uninitialized);
    const bool isWrapped =
        publicKey.size() == crypto_box_PUBLICKEYBYTES &&
        crypto_box_seal(out(wrapped), secrets_->master.bytes.data(), keyBytes, in(publicKey)) == 0;
    return isWrapped ? std::optional(wrapped) : std::nullopt;
}

std::optional<LibraryKey> LibraryKey::unwrap(QByteArrayView wrapped) const {
    const KeyPair pair(secrets_->keyPairSeed);
    Secret master;
    const bool isSound = std::cmp_equal(wrapped.size(), keyBytes + crypto_box_SEALBYTES) &&
                         crypto_box_seal_open(master.bytes.data(), in(wrapped), wrapped.size(),
                                              in(pair.publicKey), pair.secretKey.bytes.data()) == 0;
    return isSound ? std::optional(LibraryKey(master.bytes.data(), firstVersion)) : std::nullopt;
}

QString groupedDigits(const QString& digits) {
    QStringList groups;
    for (qsizetype at = 0; at < digits.size(); at += groupDigits) {
        groups += digits.mid(at, groupDigits).toUpper();
    }
    return groups.join(u'-');
}

QString typedDigits(const QString& typed) {
    static const QRegularExpression separators(uR"([\s\p{Z}\p{Pd}\p{Cf}])"_s);
    QString digits = typed.normalized(QString::NormalizationForm_KC).toUpper().remove(separators);
    return digits.replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1');
}

QString contentHash(QByteArrayView bytes) {
    return QString::fromLatin1(hash(bytes, hashBytes).toHex());
}

} // namespace satchel
