#include "sync/crypto/wrapping.h"

#include "sync/support/json.h"

namespace satchel {
namespace {

// A file that asks for more would only hang the device.
constexpr Effort greatestEffort{16, qint64{1} << 30};
constexpr QByteArrayView formerContext = "former passphrase";

QJsonObject fieldsOf(const Wrapping& wrapping) {
    const bool hasVersions = std::max(wrapping.version, wrapping.byVersion) > LibraryKey::firstVersion;
    QJsonObject json{{u"format"_s, hasVersions ? 2 : 1},
                     {u"key"_s, wrapping.key.text},
                     {u"box"_s, QString::fromLatin1(wrapping.box.toBase64())}};
    if (hasVersions) {
        json["version"_L1] = wrapping.version;
    }
    if (wrapping.kind == Wrapping::Kind::ByPassphrase) {
        json["generation"_L1] = wrapping.generation;
        json["salt"_L1] = QString::fromLatin1(wrapping.salt.toBase64());
        json["passes"_L1] = wrapping.effort.passes;
        json["memory"_L1] = wrapping.effort.bytes;
    } else if (wrapping.kind == Wrapping::Kind::FormerPassphrase) {
        json["former"_L1] = true;
    } else {
        json["by"_L1] = wrapping.by.text;
        json.insert("byVersion"_L1, hasVersions ? QJsonValue(wrapping.byVersion) : QJsonValue::Undefined);
    }
    return json;
}

QByteArray taggedPartOf(const Wrapping& wrapping) {
    return "key file " + serialize(fieldsOf(wrapping));
}

// With the version in it, the box of a later key does not open in a file that was rewritten as a first one's.
QByteArray contextOf(const Wrapping& wrapping) {
    const bool isFirst = wrapping.version == LibraryKey::firstVersion;
    return "key" + (isFirst ? QByteArray() : QByteArray::number(wrapping.version)) + ' ' +
           wrapping.key.text.toLatin1();
}

} // namespace

std::optional<Wrapping> Wrapping::parse(const KeyFile& file) {
    const QJsonObject json = parseObject(file.text.toUtf8()).value_or(QJsonObject());
    const auto bytes = [&json](QLatin1StringView name) {
        return QByteArray::fromBase64(json[name].toString().toLatin1());
    };
    const Wrapping wrapping{.kind = json.contains("by"_L1)       ? Kind::ByKey
                                    : json.contains("former"_L1) ? Kind::FormerPassphrase
                                                                 : Kind::ByPassphrase,
                            .key = {json["key"_L1].toString()},
                            .version = json["version"_L1].toInt(LibraryKey::firstVersion),
                            .by = {json["by"_L1].toString()},
                            .byVersion = json["byVersion"_L1].toInt(LibraryKey::firstVersion),
                            .generation = json["generation"_L1].toInteger(),
                            .salt = bytes("salt"_L1),
                            .effort = {json["passes"_L1].toInteger(), json["memory"_L1].toInteger()},
                            .box = bytes("box"_L1),
                            .tag = bytes("tag"_L1)};
    const bool isBearable =
        wrapping.effort.passes <= greatestEffort.passes && wrapping.effort.bytes <= greatestEffort.bytes;
    return isBearable && wrapping.file() == file && file != firstFormatBarrier() ? std::optional(wrapping)
                                                                                 : std::nullopt;
}

std::vector<Wrapping> Wrapping::parse(const KeyFiles& files) {
    std::vector<Wrapping> all;
    for (const KeyFile& file : files) {
        if (const auto wrapping = parse(file)) {
            all.push_back(*wrapping);
        }
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const Wrapping& each) { return std::pair(each.version, each.generation); });
    return all;
}

KeyFile Wrapping::file() const {
    QJsonObject json = fieldsOf(*this);
    json["tag"_L1] = QString::fromLatin1(tag.toBase64());
    return {QString::fromUtf8(serialize(json))};
}

Wrapping Wrapping::holding(const LibraryKey& wrapped, const LibraryKey& wrapper) const {
    Wrapping filled = *this;
    filled.key = wrapped.id();
    filled.version = wrapped.version();
    if (kind == Kind::ByKey) {
        filled.by = wrapper.id();
        filled.byVersion = wrapper.version();
    }
    filled.box = wrapper.seal(wrapped.bytes(), contextOf(filled));
    filled.tag = wrapped.tag(taggedPartOf(filled));
    return filled;
}

Wrapping Wrapping::remembering(const Wrapping& former, const LibraryKey& key) {
    Wrapping memory{.kind = Kind::FormerPassphrase,
                    .key = key.id(),
                    .version = key.version(),
                    .box = key.seal(former.file().text.toUtf8(), formerContext)};
    memory.tag = key.tag(taggedPartOf(memory));
    return memory;
}

std::optional<LibraryKey> Wrapping::unwrap(const LibraryKey& wrapper) const {
    const auto found =
        LibraryKey::fromBytes(wrapper.open(box, contextOf(*this)).value_or(QByteArray()), version);
    return found && found->id() == key ? found : std::nullopt;
}

Result<std::optional<LibraryKey>> Wrapping::unwrap(const QString& passphrase) const {
    const auto wrapper = LibraryKey::fromPassphrase(passphrase, salt, effort);
    return wrapper ? Result<std::optional<LibraryKey>>(unwrap(*wrapper)) : wrapper.error();
}

std::optional<Wrapping> Wrapping::remembered(const KeyRing& ring) const {
    const LibraryKey* own = kind == Kind::FormerPassphrase ? ring.find(key) : nullptr;
    const auto text = own != nullptr && ring.isCurrent(*own) ? own->open(box, formerContext) : std::nullopt;
    return text ? parse(KeyFile{QString::fromUtf8(*text)}) : std::nullopt;
}

bool Wrapping::isTrue(const KeyRing& ring) const {
    const LibraryKey* own = ring.find(key);
    return own != nullptr && own->isTagOf(taggedPartOf(*this), tag);
}

KeyFile firstFormatBarrier() {
    return Wrapping{.kind = Wrapping::Kind::ByKey, .key = {u"update Satchel"_s}}.file();
}

} // namespace satchel
