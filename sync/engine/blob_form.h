#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/store/blob.h"

namespace satchel {

// How a remote keeps a blob: plain, or under one of the library's keys.
struct BlobForm {
    std::optional<LibraryKey> key;

    BlobId name(const BlobId& blob) const { return key ? sealedName(*key, blob) : blob; }
    qint64 sizeOf(const Blob& blob, int chunk) const {
        return blob.sizeOf(chunk) + (key ? LibraryKey::sealOverhead : 0);
    }
    QByteArray pack(const BlobId& blob, int chunk, const QByteArray& bytes) const {
        return key ? key->seal(bytes, context(blob, chunk)) : bytes;
    }
    std::optional<QByteArray> unpack(const BlobId& blob, int chunk, const QByteArray& bytes) const {
        return key ? key->open(bytes, context(blob, chunk)) : bytes;
    }

private:
    static QByteArray context(const BlobId& blob, int chunk) {
        return "chunk " + blob.text.toLatin1() + ' ' + QByteArray::number(chunk);
    }
};

} // namespace satchel
