#include "sync/server/storage/chunks.h"

#include "sync/server/storage/key_file_store.h"
#include "sync/server/storage/quota.h"

#include <QRegularExpression>

namespace satchel::server {

qint64 Chunks::sizeOf(const BlobId& blob, int firstChunk, int lastChunk) {
    return sql_
        .value<qint64>("SELECT CAST(sum(length(bytes)) AS BIGINT) FROM chunks WHERE owner = ? AND blob = ? "
                       "AND number BETWEEN ? AND ?",
                       owner_, blob, firstChunk, lastChunk)
        .value_or(0);
}

// The server cannot tell which plain blob an encrypted one stands for, so it goes by the chunk's size.
bool Chunks::mayReplacePlain(const BlobId& blob, int number, qint64 size) {
    constexpr qsizetype plainIdLength = 64;
    constexpr qint64 mostSealBytes = 64;
    if (blob.text.size() == plainIdLength || !KeyFileStore(sql_, owner_).isInUse()) {
        return false;
    }
    // A note with a long past cannot be encrypted until its ancestry has been sent ahead.
    return blob.text.startsWith(AncestryBlob::prefix) ||
           sql_.value<bool>("SELECT 1 FROM chunks WHERE owner = ? AND length(blob) = 64 AND number = ? "
                            "AND length(bytes) BETWEEN ? AND ? LIMIT 1",
                            owner_, number, size - mostSealBytes, size);
}

bool Chunks::put(const BlobId& blob, int number, const Stored& chunk, qint64 bytesToFollow) {
    Quota quota(sql_, owner_);
    const qint64 size = chunk.bytes.size();
    const qint64 growth = size - sizeOf(blob, number, number);
    const qint64 laterGrowth = std::max<qint64>(0, bytesToFollow - sizeOf(blob, number + 1, api::maxChunks));
    if (!quota.hasRoomFor(growth + laterGrowth) &&
        !(mayReplacePlain(blob, number, size) && quota.hasReserveFor(growth))) {
        return false;
    }
    quota.record(growth);
    sql_.run("INSERT INTO blobs (owner, id, wanted, released) VALUES (?, ?, ?, 0) "
             "ON CONFLICT (owner, id) DO UPDATE SET wanted = excluded.wanted",
             owner_, blob, now_);
    sql_.run(
        "INSERT INTO chunks (owner, blob, number, sha256, bytes) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (owner, blob, number) DO UPDATE SET sha256 = excluded.sha256, bytes = excluded.bytes",
        owner_, blob, number, chunk.digest, chunk.bytes);
    return true;
}

std::optional<Chunks::Stored> Chunks::get(const BlobId& blob, int number) {
    Stored chunk;
    Rows rows = sql_.query("SELECT bytes, sha256 FROM chunks WHERE owner = ? AND blob = ? AND number = ?",
                           owner_, blob, number);
    return rows.nextInto(chunk.bytes, chunk.digest) ? std::optional(chunk) : std::nullopt;
}

void Chunks::remove(const BlobId& blob, int number) {
    Quota(sql_, owner_).record(-sizeOf(blob, number, number));
    sql_.run("DELETE FROM chunks WHERE owner = ? AND blob = ? AND number = ?", owner_, blob, number);
}

int Chunks::count(const BlobId& blob) {
    int held = 0;
    for (const int number : sql_.column<int>(
             "SELECT number FROM chunks WHERE owner = ? AND blob = ? ORDER BY number", owner_, blob)) {
        held += number == held ? 1 : 0;
    }
    return held;
}

bool Chunks::isUnused(const BlobId& blob) {
    return !anyUserOf(blob) &&
           sql_.value<bool>("SELECT 1 FROM blobs WHERE owner = ? AND id = ?", owner_, blob);
}

void Chunks::keep(const BlobId& blob) {
    sql_.run("UPDATE blobs SET wanted = ? WHERE owner = ? AND id = ?", now_, owner_, blob);
}

std::optional<DocumentId> Chunks::anyUserOf(const BlobId& blob) {
    return sql_.value<DocumentId>(
        "SELECT document FROM blob_uses WHERE owner = ? AND blob = ? ORDER BY document LIMIT 1", owner_,
        blob);
}

qint64 Chunks::releasedBytes(const std::vector<BlobId>& blobs) {
    qint64 bytes = 0;
    for (const BlobId& blob : blobs) {
        if (sql_.value<bool>("SELECT 1 FROM blobs WHERE owner = ? AND id = ? AND released = 1", owner_,
                             blob) &&
            !anyUserOf(blob)) {
            bytes += sizeOf(blob, 0, api::maxChunks);
        }
    }
    return bytes;
}

std::vector<BlobId> Chunks::plainBlobs() {
    return sql_.column<BlobId>("SELECT id FROM blobs WHERE owner = ? AND length(id) = 64", owner_);
}

bool Chunks::dropIfUnused(const BlobId& blob, Time wantedBefore) {
    const qint64 size = sizeOf(blob, 0, api::maxChunks);
    const bool dropped = sql_.run("DELETE FROM blobs WHERE owner = ? AND id = ? AND wanted < ? AND NOT "
                                  "EXISTS (SELECT 1 FROM blob_uses WHERE owner = ? AND blob = ?)",
                                  owner_, blob, wantedBefore, owner_, blob) > 0;
    if (dropped) {
        Quota(sql_, owner_).record(-size);
    }
    return dropped;
}

void Chunks::setUses(const DocumentId& document, const std::vector<BlobId>& blobs) {
    const auto former = sql_.column<BlobId>(
        "SELECT blob FROM blob_uses WHERE owner = ? AND document = ? ORDER BY blob", owner_, document);
    if (former == blobs) {
        return;
    }
    for (const BlobId& blob : former) {
        sql_.run("UPDATE blobs SET wanted = ?, released = 1 WHERE owner = ? AND id = ?", now_, owner_, blob);
    }
    sql_.run("DELETE FROM blob_uses WHERE owner = ? AND document = ?", owner_, document);
    for (const BlobId& blob : blobs) {
        sql_.run("INSERT INTO blob_uses (owner, document, blob) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                 owner_, document, blob);
    }
}

bool isBlobName(const QString& text) {
    static const QRegularExpression form(uR"(\A[\w-]{1,128}\z)"_s);
    return form.match(text).hasMatch();
}

} // namespace satchel::server
