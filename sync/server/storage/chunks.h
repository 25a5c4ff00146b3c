#pragma once

#include "sync/protocol/ids.h"
#include "sync/server/storage/storage.h"

namespace satchel::server {

// One user's blobs, within a transaction. The server does not know what they hold, nor when one is whole.
class Chunks {
public:
    Chunks(Transaction& sql, UserId owner, Time now) : sql_(sql), owner_(owner), now_(now) {}

    struct Stored {
        QByteArray bytes;
        QByteArray digest;
    };

    // False, with nothing stored, if the quota has no room for it and the bytes that are to follow.
    [[nodiscard]] bool put(const BlobId& blob, int number, const Stored& chunk, qint64 bytesToFollow);
    std::optional<Stored> get(const BlobId& blob, int number);
    void remove(const BlobId& blob, int number);
    // From the first, without a gap.
    int count(const BlobId& blob);
    // Whether it is held although no document names it.
    bool isUnused(const BlobId& blob);
    // Puts off the sweep of an unused blob.
    void keep(const BlobId& blob);
    std::optional<DocumentId> anyUserOf(const BlobId& blob);
    // The size of those that have stopped counting towards the quota, and would count again if named.
    qint64 releasedBytes(const std::vector<BlobId>& blobs);
    // Those whose ids have the length of a SHA-256.
    std::vector<BlobId> plainBlobs();
    bool dropIfUnused(const BlobId& blob, Time wantedBefore = Time::max());
    void setUses(const DocumentId& document, const std::vector<BlobId>& blobs);

private:
    qint64 sizeOf(const BlobId& blob, int firstChunk, int lastChunk);
    bool mayReplacePlain(const BlobId& blob, int number, qint64 size);

    Transaction& sql_;
    UserId owner_;
    Time now_;
};

// The form of a blob's id. No other is looked up.
bool isBlobName(const QString& text);

} // namespace satchel::server
