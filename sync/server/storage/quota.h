#pragma once

#include "sync/protocol/messages.h"
#include "sync/server/storage/storage.h"

namespace satchel::server {

// The bytes that one user stores: latest envelopes, their graphs, and chunks.
class Quota {
public:
    Quota(Transaction& sql, UserId owner) : sql_(sql), owner_(owner) {}

    Usage usage();
    // What does not grow always fits.
    bool hasRoomFor(qint64 growth);
    // A deletion has to fit even a full account, so the ordinary lineage of an edit that does not grow is let
    // pass.
    bool hasRoomForEdit(qint64 growth, qint64 lineage);
    // For what is let pass the quota, which is bounded too.
    bool hasReserveFor(qint64 growth);
    void record(qint64 growth);

private:
    Usage stored();
    qint64 forgiven(const Usage& stored);

    Transaction& sql_;
    UserId owner_;
};

// Such as "500MB" or "1.5 GiB".
std::optional<qint64> parseByteCount(const QString& text);

} // namespace satchel::server
