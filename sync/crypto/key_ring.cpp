#include "sync/crypto/key_ring.h"

namespace satchel {

KeyRing KeyRing::fromSecret(const QString& secret) {
    KeyRing ring;
    for (const QStringList lines = secret.split(u'\n'); const QString& line : lines) {
        if (const auto key = LibraryKey::fromRecoveryKey(line)) {
            ring.add(*key);
        }
    }
    return ring;
}

QString KeyRing::toSecret() const {
    QStringList lines;
    std::ranges::transform(keys_, std::back_inserter(lines), &LibraryKey::recoveryKey);
    return lines.join(u'\n');
}

bool KeyRing::add(const LibraryKey& key) {
    if (find(key.id()) != nullptr) {
        return false;
    }
    keys_.push_back(key);
    std::ranges::sort(keys_, {},
                      [](const LibraryKey& each) { return std::pair(-each.version(), each.id().text); });
    return true;
}

const LibraryKey* KeyRing::find(const KeyId& id) const {
    const auto found = std::ranges::find(keys_, id, &LibraryKey::id);
    return found == keys_.end() ? nullptr : &*found;
}

std::span<const LibraryKey> KeyRing::current() const {
    return std::span(keys_).first(std::ranges::count(keys_, version(), &LibraryKey::version));
}

QString KeyRing::ids() const {
    QStringList texts;
    for (const LibraryKey& key : keys_) {
        texts += key.id().text;
    }
    return texts.join(u' ');
}

BlobId sealedName(const LibraryKey& key, const BlobId& blob) {
    return {QString::fromLatin1(key.tag("blob " + blob.text.toLatin1()).toHex())};
}

} // namespace satchel
