#include "sync/store/revision.h"

#include "sync/support/json.h"

#include <QCryptographicHash>

namespace satchel {
namespace {

constexpr int payloadFormat = 1;

} // namespace

QString Revision::authorsBesides(const QString& thisDevice) const {
    QStringList others = authors();
    others.removeAll(thisDevice);
    return others.isEmpty() ? thisDevice : others.join(", "_L1);
}

QByteArray encodePayload(const Revision& revision) {
    const auto& fields = revision.content.fields;
    QJsonObject json{{u"format"_s, payloadFormat},
                     {u"kind"_s, revision.content.kind},
                     {u"fields"_s, fields ? QJsonValue(*fields) : QJsonValue(QJsonValue::Null)},
                     {u"deviceName"_s, revision.deviceName},
                     {u"time"_s, toMilliseconds(revision.time)},
                     {u"origin"_s, static_cast<int>(revision.origin)}};
    if (!revision.mergedFrom.isEmpty()) {
        json["mergedFrom"_L1] = QJsonArray::fromStringList(revision.mergedFrom);
    }
    return serialize(json);
}

std::optional<Revision> decodePayload(const Lineage& lineage, const std::optional<DeviceId>& device,
                                      const QByteArray& payload) {
    const QJsonObject json = parseObject(payload).value_or(QJsonObject());
    const QJsonValue fields = json["fields"_L1];
    // Only an explicit null is a tombstone: a missing member must never delete anything.
    if (json["format"_L1] != payloadFormat || !json["kind"_L1].isString() ||
        !(fields.isObject() || fields.isNull())) {
        return std::nullopt;
    }
    return Revision{.id = lineage.revision,
                    .parents = lineage.parents,
                    .device = device,
                    .deviceName = json["deviceName"_L1].toString(),
                    .time = fromMilliseconds(json["time"_L1].toInteger()),
                    .content = {json["kind"_L1].toString(),
                                fields.isNull() ? std::nullopt : std::optional(fields.toObject())},
                    .origin = static_cast<Origin>(json["origin"_L1].toInt()),
                    .mergedFrom = json["mergedFrom"_L1].toVariant().toStringList()};
}

int mergeVersionOf(const RevisionId& revision, const RevisionIds& parents, int latest) {
    int version = parents.size() < 2 ? 0 : latest;
    while (version > 0 && revision != automaticMergeId(parents, version)) {
        --version;
    }
    return version;
}

RevisionId automaticMergeId(RevisionIds parents, int mergeVersion, Ancestor ancestor) {
    std::ranges::sort(parents);
    QByteArray input = (ancestor == Ancestor::Known ? "satchel-merge-" : "satchel-guess-") +
                       QByteArray::number(mergeVersion) + ':';
    for (const RevisionId& parent : parents) {
        input += parent.bytes();
    }
    return RevisionId::fromDigest(QCryptographicHash::hash(input, QCryptographicHash::Sha256));
}

} // namespace satchel
