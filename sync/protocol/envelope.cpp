#include "sync/protocol/envelope.h"

namespace satchel {
namespace {

constexpr qsizetype maxParents = 256;
constexpr qsizetype maxOpaqueIdLength = 128;

QJsonObject lineageJson(const Lineage& node) {
    QJsonArray parents;
    for (const RevisionId& parent : node.parents) {
        parents.append(parent.text());
    }
    QJsonObject json{{u"revision"_s, node.revision.text()}, {u"parents"_s, parents}};
    if (!node.seal.isEmpty()) {
        json["seal"_L1] = node.seal;
    }
    return json;
}

bool isAbsent(const QJsonValue& value) {
    return value.isUndefined() || value.isNull();
}

// An absent list is an empty one.
template <class T, class Parse>
std::optional<std::vector<T>> parseList(const QJsonValue& json, Parse parse) {
    if (!json.isArray() && !isAbsent(json)) {
        return std::nullopt;
    }
    std::vector<T> items;
    for (const QJsonArray array = json.toArray(); const auto& element : array) {
        std::optional<T> item = parse(element);
        if (!item) {
            return std::nullopt;
        }
        items.push_back(std::move(*item));
    }
    return items;
}

std::optional<RevisionId> parseRevision(const QJsonValue& json) {
    return RevisionId::parse(json.toString());
}

template <class T>
std::optional<T> parseOpaque(const QJsonValue& json) {
    const QString text = json.toString();
    return text.isEmpty() || text.size() > maxOpaqueIdLength ? std::nullopt : std::optional(T{text});
}

std::optional<Lineage> parseLineage(const QJsonValue& json) {
    const auto revision = parseRevision(json["revision"_L1]);
    auto parents = parseList<RevisionId>(json["parents"_L1], parseRevision);
    if (!revision || !parents || std::ssize(*parents) > maxParents ||
        std::ranges::find(*parents, *revision) != parents->end()) {
        return std::nullopt;
    }
    return Lineage{*revision, std::move(*parents), json["seal"_L1].toString().left(maxOpaqueIdLength)};
}

Error malformed(const QString& rule) {
    return {Cause::Invalid, rule};
}

} // namespace

QJsonArray toJson(const std::vector<Lineage>& ancestry) {
    QJsonArray nodes;
    for (const Lineage& node : ancestry) {
        nodes.append(lineageJson(node));
    }
    return nodes;
}

QJsonObject toJson(const Envelope& envelope) {
    QJsonObject json = lineageJson({envelope.revision, envelope.parents, envelope.seal});
    if (envelope.device) {
        json["device"_L1] = envelope.device->text();
    }
    if (!envelope.ancestry.empty()) {
        json["ancestry"_L1] = toJson(envelope.ancestry);
    }
    if (envelope.key) {
        json["key"_L1] = envelope.key->text;
    }
    if (!envelope.blobs.empty()) {
        QJsonArray blobs;
        for (const BlobId& blob : envelope.blobs) {
            blobs.append(blob.text);
        }
        json["blobs"_L1] = blobs;
    }
    json["payload"_L1] = envelope.payload;
    return json;
}

std::optional<std::vector<Lineage>> parseAncestry(const QJsonValue& json) {
    return parseList<Lineage>(json, parseLineage);
}

Result<Envelope> parseEnvelope(const QJsonValue& json) {
    auto lineage = parseLineage(json);
    if (!lineage) {
        return malformed(u"An envelope is a JSON object whose \"revision\" is a UUID, and whose \"parents\" "
                         "are at most 256 other UUIDs."_s);
    }
    const auto device = DeviceId::parse(json["device"_L1].toString());
    if (!device && !isAbsent(json["device"_L1])) {
        return malformed(u"\"device\" must be a UUID."_s);
    }
    auto ancestry = parseAncestry(json["ancestry"_L1]);
    if (!ancestry) {
        return malformed(u"\"ancestry\" must list objects with a \"revision\" and its \"parents\"."_s);
    }
    const auto key = parseOpaque<KeyId>(json["key"_L1]);
    auto blobs = parseList<BlobId>(json["blobs"_L1], parseOpaque<BlobId>);
    if (!blobs || (!key && !isAbsent(json["key"_L1]))) {
        return malformed(u"\"key\" and each of \"blobs\" must be a string of 1 to 128 characters."_s);
    }
    if (!json["payload"_L1].isString()) {
        return malformed(u"\"payload\" must be a string."_s);
    }
    return Envelope{.revision = lineage->revision,
                    .parents = std::move(lineage->parents),
                    .device = device,
                    .ancestry = std::move(*ancestry),
                    .key = key,
                    .blobs = std::move(*blobs),
                    .payload = json["payload"_L1].toString(),
                    .seal = lineage->seal};
}

} // namespace satchel
