#include "sync/remotes/base/device_code.h"

#include <QRegularExpression>

namespace satchel {
namespace {

constexpr QLatin1StringView codeMark = "#add="_L1;
constexpr QLatin1StringView certificateMark = "&cert="_L1;
constexpr QByteArrayView codeContext = "device code";

} // namespace

DeviceCode DeviceCode::generate(const QUrl& server, const QString& fingerprint) {
    return {server.toString(QUrl::FullyEncoded), fingerprint, LibraryKey::generateSalt()};
}

bool DeviceCode::isIn(const QString& typed) {
    return typed.contains(codeMark, Qt::CaseInsensitive);
}

Result<DeviceCode> DeviceCode::parse(const QString& typed) {
    static const QRegularExpression secretForm(uR"(\A[0-9A-F]{32}\z)"_s);
    constexpr auto anyCase = QString::SectionCaseInsensitiveSeps;
    const QString fragment = typed.section(codeMark, 1, -1, anyCase);
    const QString digits = typedDigits(fragment.section(certificateMark, 0, 0, anyCase));
    if (!secretForm.match(digits).hasMatch()) {
        return Error{Cause::Invalid,
                     Message::tr("That code is not whole. It is the server's address, then #add= "
                                 "and eight groups of four characters.")};
    }
    return DeviceCode{typed.section(codeMark, 0, 0, anyCase).trimmed(),
                      typedDigits(fragment.section(certificateMark, 1, -1, anyCase)),
                      QByteArray::fromHex(digits.toLatin1())};
}

QString DeviceCode::link() const {
    return server + u'/' + codeMark + groupedDigits(QString::fromLatin1(secret.toHex())) +
           (fingerprint.isEmpty() ? QString() : certificateMark + QString(fingerprint).remove(u':'));
}

QString DeviceCode::proof() const {
    return QString::fromLatin1(LibraryKey::fromSecret(secret).tag(codeContext).toHex());
}

QString DeviceCode::seal(const KeyRing& keys) const {
    // The current keys open the others.
    KeyRing current;
    for (const LibraryKey& key : keys.current()) {
        current.add(key);
    }
    return QString::fromLatin1(
        LibraryKey::fromSecret(secret).seal(current.toSecret().toUtf8(), codeContext).toBase64());
}

std::optional<KeyRing> DeviceCode::open(const QString& box) const {
    const auto keys =
        LibraryKey::fromSecret(secret).open(QByteArray::fromBase64(box.toLatin1()), codeContext);
    return keys ? std::optional(KeyRing::fromSecret(QString::fromUtf8(*keys))) : std::nullopt;
}

} // namespace satchel
