#include "app/notes/lock.h"

#include "sync/support/database.h"
#include "sync/support/json.h"

namespace satchel {
namespace {

constexpr QLatin1StringView turnsField = "lockTurns"_L1;
constexpr QLatin1StringView lockField = "lock"_L1;

QByteArray sealContextOf(const DocumentId& document) {
    return "locked " + document.bytes();
}

QByteArray bytesOfBase64(const QJsonValue& text) {
    return QByteArray::fromBase64(text.toString().toLatin1());
}

} // namespace

LockId lockIdOf(const LibraryKey& key) {
    return {QString::fromLatin1(key.publicKey().toBase64())};
}

Lock Lock::of(const QJsonObject& fields) {
    constexpr int mostTurns = 1'000'000'000;
    return {std::clamp(fields[turnsField].toInt(), 0, mostTurns), {fields[lockField].toString()}};
}

Lock Lock::joinedWith(const Lock& other) const {
    if (isLocked() == other.isLocked()) {
        return std::max(*this, other);
    }
    const auto& [locked, plain] = isLocked() ? std::tie(*this, other) : std::tie(other, *this);
    return std::max(locked, plain.lockedWith(locked.id));
}

void Lock::writeTo(QJsonObject& fields) const {
    fields.insert(turnsField, turns == 0 ? QJsonValue::Undefined : QJsonValue(turns));
    fields.insert(lockField, isLocked() ? QJsonValue(id.text) : QJsonValue::Undefined);
}

const LibraryKey* keyOf(const LockId& lock, const KeyRing& held) {
    const auto found = std::ranges::find(held.all(), lock, lockIdOf);
    return found == held.all().end() ? nullptr : &*found;
}

Seal Seal::forLock(const LockId& lock, const KeyRing& held) {
    if (const LibraryKey* own = keyOf(lock, held)) {
        return {lock, *own, {}};
    }
    const LibraryKey once = LibraryKey::generate();
    const auto wrapped = once.wrapFor(bytesOfBase64(lock.text));
    if (!wrapped) {
        throw Rollback(noteIsLocked());
    }
    return {lock, once, *wrapped};
}

std::optional<Seal> Seal::of(const QJsonObject& sealed, const KeyRing& held) {
    const LibraryKey* own = keyOf(lockOf(sealed), held);
    if (own == nullptr) {
        return std::nullopt;
    }
    const QByteArray wrapped = bytesOfBase64(sealed["key"_L1]);
    const auto key = wasMadeWithoutKey(sealed) ? own->unwrap(wrapped) : *own;
    return key ? std::optional(Seal(lockOf(sealed), *key, wrapped)) : std::nullopt;
}

QJsonObject Seal::close(const DocumentId& document, const QJsonObject& secret) const {
    QJsonObject sealed{
        {u"lock"_s, lock_.text},
        {u"box"_s, QString::fromLatin1(key_.seal(serialize(secret), sealContextOf(document)).toBase64())}};
    if (!wrapped_.isEmpty()) {
        sealed["key"_L1] = QString::fromLatin1(wrapped_.toBase64());
    }
    return sealed;
}

std::optional<QJsonObject> Seal::open(const DocumentId& document, const QJsonObject& sealed) const {
    const auto bytes = key_.open(bytesOfBase64(sealed["box"_L1]), sealContextOf(document));
    return bytes ? parseObject(*bytes) : std::nullopt;
}

Error noteIsLocked() {
    return {Cause::Locked, Message::tr("This note is locked. Enter the passphrase for locked notes.")};
}

} // namespace satchel
