#include "sync/remotes/satchel/ancestry_upload.h"

#include "sync/support/json.h"

#include <QCryptographicHash>

namespace satchel {
namespace {

struct Upload {
    BlobId id;
    QByteArrayList chunks;
    int nextChunk = 0;
};

// Oldest first and named by their content, so that a later write finds those of an earlier one that was cut
// off.
std::vector<Upload> cutIntoBlobs(const std::vector<Lineage>& ancestry) {
    std::vector<Upload> blobs;
    for (auto from = ancestry.rbegin(); from != ancestry.rend();) {
        Upload& blob = blobs.emplace_back();
        QCryptographicHash hash(QCryptographicHash::Sha256);
        while (from != ancestry.rend() && blob.chunks.size() < api::maxChunks) {
            const auto to = from + std::min<qsizetype>(api::maxInlineAncestry, ancestry.rend() - from);
            blob.chunks.append(serialize(toJson(std::vector(from, to))));
            hash.addData(blob.chunks.back());
            from = to;
        }
        blob.id = {AncestryBlob::prefix + QString::fromLatin1(hash.result().first(16).toHex())};
    }
    return blobs;
}

void sendRest(Remote& remote, const RemoteBinding& binding, const std::shared_ptr<std::vector<Upload>>& blobs,
              const ReplyHandler<QJsonArray>& handler) {
    const auto blob =
        std::ranges::find_if(*blobs, [](const Upload& each) { return each.nextChunk < each.chunks.size(); });
    if (blob == blobs->end()) {
        QJsonArray references;
        for (const Upload& each : *blobs) {
            references.append(QJsonObject{{u"blob"_s, each.id.text}, {u"chunks"_s, each.chunks.size()}});
        }
        handler(references);
        return;
    }
    const int chunk = blob->nextChunk++;
    remote.putChunk(binding, blob->id, chunk, blob->chunks[chunk], 0,
                    [=, &remote](const Reply<Done>& stored) {
                        if (stored) {
                            sendRest(remote, binding, blobs, handler);
                        } else {
                            handler(stored.error());
                        }
                    });
}

} // namespace

void uploadAncestry(Remote& remote, const RemoteBinding& binding, const std::vector<Lineage>& ancestry,
                    const ReplyHandler<QJsonArray>& handler) {
    const auto blobs = std::make_shared<std::vector<Upload>>(cutIntoBlobs(ancestry));
    std::vector<BlobId> ids;
    std::ranges::transform(*blobs, std::back_inserter(ids), &Upload::id);
    remote.countChunks(binding, ids, [=, &remote](const Reply<std::vector<int>>& held) {
        if (!held) {
            handler(held.error());
            return;
        }
        for (size_t index = 0; index < blobs->size(); ++index) {
            (*blobs)[index].nextChunk = (*held)[index];
        }
        sendRest(remote, binding, blobs, handler);
    });
}

} // namespace satchel
