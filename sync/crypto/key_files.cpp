#include "sync/crypto/key_files.h"

#include "sync/support/json.h"

namespace satchel {
namespace {

constexpr int format = 1;
// A file that asks for more would only hang the device.
constexpr Effort greatestEffort{16, qint64{1} << 30};

struct Wrapping {
    KeyId key;
    // None for a passphrase.
    std::optional<KeyId> by;
    // Rises with each change of passphrase.
    qint64 generation = 0;
    QByteArray salt;
    Effort effort;
    QByteArray box;
    // By the wrapped key, so that whoever holds that can tell a true file without the passphrase.
    QByteArray tag;

    QJsonObject fields() const {
        QJsonObject json{
            {u"format"_s, format}, {u"key"_s, key.text}, {u"box"_s, QString::fromLatin1(box.toBase64())}};
        if (by) {
            json["by"_L1] = by->text;
        } else {
            json["generation"_L1] = generation;
            json["salt"_L1] = QString::fromLatin1(salt.toBase64());
            json["passes"_L1] = effort.passes;
            json["memory"_L1] = effort.bytes;
        }
        return json;
    }
    QByteArray tagged() const { return "key file " + serialize(fields()); }
    QByteArray context() const { return "key " + key.text.toLatin1(); }
    KeyFile file() const {
        QJsonObject json = fields();
        json["tag"_L1] = QString::fromLatin1(tag.toBase64());
        return {QString::fromUtf8(serialize(json))};
    }
};

std::optional<Wrapping> parse(const KeyFile& file) {
    const QJsonObject json = parseObject(file.text.toUtf8()).value_or(QJsonObject());
    const auto bytes = [&json](QLatin1StringView name) {
        return QByteArray::fromBase64(json[name].toString().toLatin1());
    };
    const Wrapping wrapping{.key = {json["key"_L1].toString()},
                            .by = json.contains("by"_L1) ? std::optional(KeyId{json["by"_L1].toString()})
                                                         : std::nullopt,
                            .generation = json["generation"_L1].toInteger(),
                            .salt = bytes("salt"_L1),
                            .effort = {json["passes"_L1].toInteger(), json["memory"_L1].toInteger()},
                            .box = bytes("box"_L1),
                            .tag = bytes("tag"_L1)};
    const bool isBearable =
        wrapping.effort.passes <= greatestEffort.passes && wrapping.effort.bytes <= greatestEffort.bytes;
    return isBearable && wrapping.file() == file ? std::optional(wrapping) : std::nullopt;
}

// The newest come first.
std::vector<Wrapping> parse(const KeyFiles& files) {
    std::vector<Wrapping> all;
    for (const KeyFile& file : files) {
        if (const auto wrapping = parse(file)) {
            all.push_back(*wrapping);
        }
    }
    std::ranges::stable_sort(all, std::greater(), &Wrapping::generation);
    return all;
}

KeyFile wrap(const LibraryKey& key, const LibraryKey& wrapper, Wrapping wrapping) {
    wrapping.key = key.id();
    wrapping.box = wrapper.seal(key.bytes(), wrapping.context());
    wrapping.tag = key.tag(wrapping.tagged());
    return wrapping.file();
}

std::optional<LibraryKey> unwrap(const Wrapping& wrapping, const LibraryKey& wrapper) {
    return LibraryKey::fromBytes(wrapper.open(wrapping.box, wrapping.context()).value_or(QByteArray()));
}

bool isTrue(const KeyRing& ring, const Wrapping& wrapping) {
    const LibraryKey* key = ring.find(wrapping.key);
    return key != nullptr && key->isTagOf(wrapping.tagged(), wrapping.tag);
}

qint64 newestGeneration(const KeyRing& ring, const std::vector<Wrapping>& all, const KeyId& key) {
    const auto newest = std::ranges::find_if(
        all, [&](const Wrapping& each) { return each.key == key && isTrue(ring, each); });
    return newest == all.end() ? 0 : newest->generation;
}

bool isOutdated(const LibraryKey& key, const Wrapping& wrapping, const std::vector<Wrapping>& all) {
    KeyRing ring;
    ring.add(key);
    return wrapping.generation < newestGeneration(ring, all, key.id());
}

KeyFiles united(KeyFiles files, const KeyFiles& more) {
    files.insert(more.begin(), more.end());
    return files;
}

KeyFiles without(KeyFiles files, const KeyFiles& unwanted) {
    std::erase_if(files, [&](const KeyFile& file) { return unwanted.contains(file); });
    return files;
}

// With these, any one of the passphrases opens all the keys.
KeyFiles wrapByEachOther(const KeyRing& ring) {
    KeyFiles files;
    for (const LibraryKey& key : ring.all()) {
        for (const LibraryKey& wrapper : ring.all()) {
            if (key.id() != wrapper.id()) {
                files.insert(wrap(key, wrapper, {.by = wrapper.id()}));
            }
        }
    }
    return files;
}

} // namespace

Error wrongPassphrase() {
    return {Cause::WrongPassphrase,
            Message::tr("That is neither this library's passphrase nor its recovery key.")};
}

Result<KeyFiles> wrapByPassphrase(const KeyRing& ring, const QString& passphrase, const KeyFiles& present,
                                  Effort effort, Time now) {
    if (passphrase.trimmed().isEmpty()) {
        return Error{Cause::WrongPassphrase, Message::tr("The passphrase is empty.")};
    }
    const QByteArray salt = LibraryKey::generateSalt();
    const auto wrapper = LibraryKey::fromPassphrase(passphrase, salt, effort);
    if (!wrapper) {
        return wrapper.error();
    }
    KeyFiles files;
    for (const LibraryKey& key : ring.all()) {
        files.insert(wrap(key, *wrapper,
                          {.generation = std::max(newestGeneration(ring, parse(present), key.id()) + 1,
                                                  toMilliseconds(now)),
                           .salt = salt,
                           .effort = effort}));
    }
    return files;
}

Result<KeyRing> unlock(KeyRing ring, const KeyFiles& files, const QString& typed) {
    const std::vector<Wrapping> all = parse(files);
    if (const auto key = LibraryKey::fromRecoveryKey(typed)) {
        // It needs no file, and so works even when they are all lost.
        if (!all.empty() && std::ranges::find(all, key->id(), &Wrapping::key) == all.end()) {
            return wrongPassphrase();
        }
        ring.add(*key);
        extend(ring, files);
        return ring;
    }
    Error failure = std::ranges::all_of(all, [](const Wrapping& each) { return each.by.has_value(); })
                        ? Error{Cause::WrongPassphrase,
                                Message::tr("The library's key file is missing or damaged. Sync another of "
                                            "your devices, which sends it again, or use the recovery key.")}
                        : wrongPassphrase();
    KeyRing opened;
    for (const Wrapping& wrapping : all) {
        if (wrapping.by || opened.find(wrapping.key) != nullptr) {
            continue;
        }
        const auto wrapper = LibraryKey::fromPassphrase(typed, wrapping.salt, wrapping.effort);
        if (!wrapper) {
            failure = wrapper.error();
        } else if (const auto key = unwrap(wrapping, *wrapper); key && !isOutdated(*key, wrapping, all)) {
            ring.add(*key);
            opened.add(*key);
            extend(opened, files);
        }
    }
    extend(ring, files);
    return opened.isEmpty() ? Result<KeyRing>(failure) : ring;
}

void extend(KeyRing& ring, const KeyFiles& files) {
    const std::vector<Wrapping> all = parse(files);
    const auto addsKey = [&ring](const Wrapping& wrapping) {
        const LibraryKey* wrapper = wrapping.by ? ring.find(*wrapping.by) : nullptr;
        const auto key = wrapper != nullptr ? unwrap(wrapping, *wrapper) : std::nullopt;
        return key && ring.add(*key);
    };
    while (std::ranges::any_of(all, addsKey)) {
    }
}

KeyReview reviewKeyFiles(const KeyRing& ring, const KeyFiles& held, const KeyFiles& onRemote) {
    if (ring.isEmpty()) {
        return {.kept = parse(onRemote).empty() ? held : onRemote, .isLocked = true};
    }
    KeyReview review{.kept = wrapByEachOther(ring)};
    const std::vector<Wrapping> all = parse(united(held, onRemote));
    for (const Wrapping& wrapping : all) {
        const KeyFile file = wrapping.file();
        if (isTrue(ring, wrapping)) {
            if (wrapping.by || wrapping.generation == newestGeneration(ring, all, wrapping.key)) {
                review.kept.insert(file);
            } else if (onRemote.contains(file)) {
                review.forRemote.removed.insert(file);
            }
        } else if (onRemote.contains(file) && ring.find(wrapping.key) == nullptr) {
            review.kept.insert(file);
            review.isLocked = true;
        } else if (onRemote.contains(file)) {
            review.forRemote.removed.insert(file);
            review.foundForged = true;
        }
    }
    review.forRemote.added = without(review.kept, onRemote);
    return review;
}

} // namespace satchel
