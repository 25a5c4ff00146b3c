#include "sync/remotes/files/batch.h"

#include <QCborArray>
#include <QCborStreamWriter>

namespace satchel {
namespace {

constexpr int format = 1;
constexpr QByteArrayView sealContext = "batch";
constexpr qsizetype keyIdLength = 32;
constexpr qsizetype idBytes = RevisionId::size;

void writeEntry(QCborStreamWriter& cbor, const DocumentId& document, const BatchEntry& entry) {
    cbor.startArray(3);
    cbor.append(document.bytes());
    cbor.startArray(entry.graph.size());
    for (const auto& [revision, parents] : entry.graph) {
        cbor.append(revision.bytes() + packIds(parents));
    }
    cbor.endArray();
    cbor.startArray(entry.bodies.size());
    for (const auto& [revision, body] : entry.bodies) {
        cbor.startArray(3);
        cbor.append(revision.bytes());
        cbor.append(body.device ? body.device->bytes() : QByteArray());
        cbor.append(body.payload);
        cbor.endArray();
    }
    cbor.endArray();
    cbor.endArray();
}

template <class T>
std::optional<T> readId(const QCborValue& value) {
    const QByteArray bytes = value.toByteArray();
    return bytes.size() == idBytes ? std::optional(T::fromBytes(bytes)) : std::nullopt;
}

bool readEntry(const QCborValue& value, BatchEntry& entry) {
    for (const QCborArray nodes = value[1].toArray(); const QCborValue node : nodes) {
        const QByteArray bytes = node.toByteArray();
        if (bytes.isEmpty() || bytes.size() % idBytes != 0) {
            return false;
        }
        entry.graph[RevisionId::fromBytes(bytes.first(idBytes))] =
            unpackIds<RevisionTag>(bytes.sliced(idBytes));
    }
    for (const QCborArray bodies = value[2].toArray(); const QCborValue body : bodies) {
        const auto revision = readId<RevisionId>(body[0]);
        if (!revision || !entry.graph.contains(*revision) || !body[2].isByteArray()) {
            return false;
        }
        entry.bodies[*revision] = {readId<DeviceId>(body[1]), body[2].toByteArray()};
    }
    return !entry.graph.empty();
}

// Each line of descent in one run, so that a graph that is cut in parts has few loose ends.
RevisionIds fromTipsDown(const BatchEntry& entry) {
    std::set<RevisionId> named;
    RevisionIds waiting;
    for (const auto& [revision, parents] : entry.graph) {
        named.insert(parents.begin(), parents.end());
        waiting.push_back(revision);
    }
    std::ranges::stable_partition(waiting,
                                  [&](const RevisionId& revision) { return named.contains(revision); });
    RevisionIds ordered;
    for (std::set<RevisionId> seen; !waiting.empty();) {
        const auto node = entry.graph.find(waiting.back());
        waiting.pop_back();
        if (node != entry.graph.end() && seen.insert(node->first).second) {
            ordered.push_back(node->first);
            std::ranges::copy(node->second, std::back_inserter(waiting));
        }
    }
    return ordered;
}

Result<Batch, BatchFault> decodePlain(const QByteArray& bytes) {
    QCborParserError error{};
    const QCborValue whole = QCborValue::fromCbor(bytes, &error);
    if (error.error != QCborError::NoError || whole[0] != format || !whole[1].isArray()) {
        return BatchFault::Unreadable;
    }
    Batch batch;
    for (const QCborArray entries = whole[1].toArray(); const QCborValue entry : entries) {
        const auto document = readId<DocumentId>(entry[0]);
        if (!document || !readEntry(entry, batch[*document])) {
            return BatchFault::Unreadable;
        }
    }
    return batch;
}

} // namespace

void add(Batch& batch, const DocumentId& document, const Envelope& envelope) {
    BatchEntry& entry = batch[document];
    for (const Lineage& node : envelope.ancestry) {
        entry.graph[node.revision] = node.parents;
    }
    entry.graph[envelope.revision] = envelope.parents;
    entry.bodies[envelope.revision] = {envelope.device, envelope.payload.toUtf8()};
}

std::vector<Holding> holdingsOf(const Batch& batch) {
    std::vector<Holding> holdings;
    holdings.reserve(batch.size());
    for (const auto& [document, entry] : batch) {
        Holding& holding = holdings.emplace_back(Holding{document});
        for (const auto& [revision, parents] : entry.graph) {
            holding.nodes.push_back(revision);
            std::ranges::copy_if(
                parents, std::back_inserter(holding.needs),
                [&graph = entry.graph](const RevisionId& parent) { return !graph.contains(parent); });
        }
        for (const auto& [revision, body] : entry.bodies) {
            holding.bodies.push_back(revision);
            holding.bodyBytes += body.payload.size();
        }
    }
    return holdings;
}

std::vector<Batch> split(const Batch& batch, qint64 bytes) {
    constexpr qint64 nodeOverhead = 3;
    constexpr qint64 bodyOverhead = 80;
    std::vector<Batch> parts;
    qint64 room = 0;
    for (const auto& [document, entry] : batch) {

        for (const RevisionId& revision : fromTipsDown(entry)) {
            const RevisionIds& parents = entry.graph.at(revision);
            const auto body = entry.bodies.find(revision);
            const qint64 size = nodeOverhead + idBytes * (1 + std::ssize(parents)) +
                                (body == entry.bodies.end() ? 0 : bodyOverhead + body->second.payload.size());
            if (size > room) {
                parts.emplace_back();
                room = bytes;
            }
            room -= size + (parts.back().contains(document) ? 0 : bodyOverhead);
            BatchEntry& part = parts.back()[document];
            part.graph[revision] = parents;
            if (body != entry.bodies.end()) {
                part.bodies.insert(*body);
            }
        }
    }
    return parts;
}

QByteArray encode(const Batch& batch, const KeyRing& keys) {
    QByteArray bytes;
    QCborStreamWriter cbor(&bytes);
    cbor.startArray(2);
    cbor.append(format);
    cbor.startArray(batch.size());
    for (const auto& [document, entry] : batch) {
        writeEntry(cbor, document, entry);
    }
    cbor.endArray();
    cbor.endArray();
    return keys.isEmpty() ? bytes
                          : keys.primary().id().text.toLatin1() + keys.primary().seal(bytes, sealContext);
}

KeyId keyOf(const QByteArray& sealed) {
    return {QString::fromLatin1(sealed.left(keyIdLength))};
}

Result<Batch, BatchFault> decode(const QByteArray& bytes, FileKind kind, const KeyRing& keys) {
    if (kind == FileKind::PlainBatch) {
        return decodePlain(bytes);
    }
    const LibraryKey* key = keys.find(keyOf(bytes));
    if (key == nullptr) {
        return BatchFault::UnknownKey;
    }
    const auto plain = key->open(QByteArrayView(bytes).sliced(keyIdLength), sealContext);
    return plain ? decodePlain(*plain) : BatchFault::Altered;
}

} // namespace satchel
