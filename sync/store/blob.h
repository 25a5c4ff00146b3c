#pragma once

#include "sync/protocol/ids.h"

namespace satchel {

inline constexpr qint64 maxBlobBytes = qint64{200} << 20;

// Immutable bytes, kept apart from the documents. The id is their SHA-256 in lower-case hex.
struct Blob {
    // Below the 1 MiB that nginx lets through unless it is told otherwise.
    static constexpr qint64 chunkBytes = 1'000'000;

    BlobId id;
    qint64 size = 0;

    int chunks() const { return static_cast<int>((size + chunkBytes - 1) / chunkBytes); }
    qint64 sizeOf(int chunk) const { return std::min(chunkBytes, size - chunk * chunkBytes); }

    bool operator==(const Blob&) const = default;
};

} // namespace satchel
