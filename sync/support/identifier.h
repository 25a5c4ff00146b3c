#pragma once

#include <QRandomGenerator>
#include <QUuid>

#include <array>
#include <optional>

namespace satchel {

// A UUID that cannot be mistaken for one with another tag.
template <class Tag>
class Id {
public:
    Id() = default;

    static Id generate(QRandomGenerator& random) {
        std::array<quint32, 4> words{};
        random.fillRange(words.data(), words.size());
        return stamped(QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words), 4);
    }
    static Id fromDigest(const QByteArray& digest) { return stamped(digest.first(size), 8); }
    static Id fromBytes(QByteArrayView bytes) { return Id(QUuid::fromRfc4122(bytes)); }
    static std::optional<Id> parse(const QString& text) {
        const Id id(QUuid::fromString(text));
        // QUuid would also take braces and trailing text.
        if (id.uuid_.isNull() || id.text().compare(text, Qt::CaseInsensitive) != 0) {
            return std::nullopt;
        }
        return id;
    }

    QString text() const { return uuid_.toString(QUuid::WithoutBraces); }
    QByteArray bytes() const { return uuid_.toRfc4122(); }
    bool isFromDigest() const { return uuid_.data3 >> 12 == 8; }

    bool operator==(const Id& other) const { return uuid_ == other.uuid_; }
    // The order of the bytes, and so of the text, unlike QUuid's own.
    std::strong_ordering operator<=>(const Id& other) const { return key() <=> other.key(); }

    static constexpr qsizetype size = 16;

private:
    explicit Id(QUuid uuid) : uuid_(uuid) {}

    static Id stamped(QByteArray bytes, int version) {
        bytes[6] = static_cast<char>((bytes[6] & 0x0f) | (version << 4));
        bytes[8] = static_cast<char>((bytes[8] & 0x3f) | 0x80);
        return fromBytes(bytes);
    }
    auto key() const { return std::tuple(uuid_.data1, uuid_.data2, uuid_.data3, std::to_array(uuid_.data4)); }

    QUuid uuid_;
};

template <class Tag>
QByteArray packIds(const std::vector<Id<Tag>>& ids) {
    QByteArray packed("");
    for (const auto& id : ids) {
        packed += id.bytes();
    }
    return packed;
}

template <class Tag>
std::vector<Id<Tag>> unpackIds(QByteArrayView packed) {
    std::vector<Id<Tag>> ids;
    for (qsizetype at = 0; at + Id<Tag>::size <= packed.size(); at += Id<Tag>::size) {
        ids.push_back(Id<Tag>::fromBytes(packed.sliced(at, Id<Tag>::size)));
    }
    return ids;
}

// Text that only its issuer can interpret.
template <class Tag>
struct Opaque {
    QString text;

    bool operator==(const Opaque&) const = default;
    bool operator<(const Opaque& other) const { return text < other.text; }
};

} // namespace satchel
