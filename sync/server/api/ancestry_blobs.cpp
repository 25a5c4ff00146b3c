#include "sync/server/api/ancestry_blobs.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace satchel::server {

std::optional<std::vector<AncestryBlob>> takeAncestryBlobs(QJsonValue& envelope) {
    const QJsonArray items = std::as_const(envelope)["ancestry"_L1].toArray();
    std::vector<AncestryBlob> blobs;
    QJsonArray nodes;
    for (const auto& item : items) {
        if (item["blob"_L1].isUndefined() || !item["revision"_L1].isUndefined()) {
            nodes.append(item);
            continue;
        }
        const AncestryBlob blob{{item["blob"_L1].toString()}, item["chunks"_L1].toInt()};
        // The prefix keeps a write from using up an attachment.
        if (!isBlobName(blob.id.text) || !blob.id.text.startsWith(AncestryBlob::prefix) || blob.chunks < 1 ||
            blob.chunks > api::maxChunks || std::ssize(blobs) == api::maxBatchOperations ||
            std::ranges::count(blobs, blob.id, &AncestryBlob::id) > 0) {
            return std::nullopt;
        }
        blobs.push_back(blob);
    }
    if (!blobs.empty()) {
        QJsonObject rest = envelope.toObject();
        rest["ancestry"_L1] = nodes;
        envelope = rest;
    }
    return blobs;
}

bool hasStorableSeals(const std::vector<Lineage>& ancestry) {
    return std::ranges::none_of(ancestry,
                                [](const Lineage& node) { return node.seal.contains(QChar::Null); });
}

std::optional<Answer> readAncestryBlobs(Chunks& chunks, const std::vector<AncestryBlob>& blobs,
                                        const std::function<void(const Lineage&)>& take) {
    for (const AncestryBlob& blob : blobs) {
        for (int number = 0; number < blob.chunks; ++number) {
            const auto chunk = chunks.get(blob.id, number);
            if (!chunk || chunkDigest(chunk->bytes) != chunk->digest) {
                return problem(Problem::NoSuchChunk, u"Send the blobs that \"ancestry\" names first."_s);
            }
            const QJsonDocument json = QJsonDocument::fromJson(chunk->bytes);
            const auto nodes = json.isArray() ? parseAncestry(json.array()) : std::nullopt;
            if (!nodes || !hasStorableSeals(*nodes)) {
                return problem(Problem::InvalidDocument,
                               u"Each chunk of ancestry must list objects with a \"revision\" and its "
                               "\"parents\"."_s);
            }
            std::ranges::for_each(*nodes, take);
        }
    }
    return std::nullopt;
}

void dropAncestryBlobs(Chunks& chunks, const std::vector<AncestryBlob>& blobs) {
    for (const AncestryBlob& blob : blobs) {
        // Also where a document names it, since the quota has not counted the nodes that came from it.
        for (int number = 0; number < blob.chunks; ++number) {
            chunks.remove(blob.id, number);
        }
        chunks.dropIfUnused(blob.id);
    }
}

} // namespace satchel::server
