#pragma once

#include "sync/protocol/messages.h"
#include "sync/server/storage.h"

namespace satchel::server {

// The bytes that one user stores: latest envelopes, their graphs, and chunks.
class Allowance {
public:
    Allowance(Transaction& sql, UserId owner) : sql_(sql), owner_(owner) {}

    Usage usage();
    // What does not grow always fits.
    bool hasRoomFor(qint64 growth);
    // Whether so much has been let pass that nothing more is.
    bool isFarOver();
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
