#include "sync/store/compression.h"

#include <zstd.h>

namespace satchel {

QByteArray compressed(QByteArrayView bytes) {
    // A save waits for this, and higher levels gain little on prose.
    constexpr int level = 1;
    QByteArray frame(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), level);
    // With that much room, nothing else can fail.
    if (ZSTD_isError(size) != 0) {
        qBadAlloc();
    }
    frame.resize(static_cast<qsizetype>(size));
    return frame;
}

QByteArray decompressed(QByteArrayView frame) {
    // A damaged header may claim any size. No payload is this large.
    constexpr unsigned long long mostBytes = 1ULL << 30;
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    QByteArray bytes(static_cast<qsizetype>(size > mostBytes ? 0 : size), Qt::Uninitialized);
    return ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) == size ? bytes
                                                                                           : QByteArray();
}

} // namespace satchel
