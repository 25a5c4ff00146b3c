#pragma once

#include "sync/protocol/ids.h"
#include "sync/server/storage.h"

namespace satchel::server {

// One user's blobs, within a transaction. The server does not know what they hold, nor when one is whole.
class Chunks {
public:
    Chunks(Transaction& sql, UserId owner, Time now) : sql_(sql), owner_(owner), now_(now) {}

    struct Stored {
        QByteArray bytes;
        QByteArray digest;
    };

    // False, with nothing stored, if the quota has no room for it.
    [[nodiscard]] bool put(const BlobId& blob, int number, const QByteArray& bytes, const QByteArray& digest);
    std::optional<Stored> get(const BlobId& blob, int number);
    void remove(const BlobId& blob, int number);
    // From the first, without a gap. Asking keeps an unused blob for longer, as a write is about to name it.
    int count(const BlobId& blob);
    // Those whose ids have the length of a SHA-256.
    std::vector<BlobId> plainBlobs();
    bool dropIfUnused(const BlobId& blob, Time wantedBefore = Time::max());
    void setUses(const DocumentId& document, const std::vector<BlobId>& blobs);

private:
    qint64 sizeOf(const BlobId& blob, int firstChunk, int lastChunk);

    Transaction& sql_;
    UserId owner_;
    Time now_;
};

// The form of a blob's id. No other is looked up.
bool isBlobName(const QString& text);

} // namespace satchel::server
