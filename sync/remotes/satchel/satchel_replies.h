#pragma once

#include "sync/remotes/base/http_replies.h"

// What each reply of a Satchel server means. Anything on the way may have written the reply instead, so only
// a body that validly answers the request settles it.
namespace satchel {

struct Exchange {
    Result<HttpResponse> response;
    // For a Retry-After that is a date, where the reply has no Date of its own.
    Time now;
};

Reply<std::vector<PushResult>> readPutReply(const Exchange& exchange, const Operation& operation);
Reply<std::vector<PushResult>> readBatchReply(const Exchange& exchange, std::span<const Operation> batch);
Reply<Page> readPageReply(const Exchange& exchange);
Reply<Lookup> readLookupReply(const Exchange& exchange, const DocumentId& document);
Reply<RemoteKeys> readKeysReply(const Exchange& exchange);
Reply<Done> readDroppedReply(const Exchange& exchange);
Reply<std::vector<int>> readCountReply(const Exchange& exchange, const std::vector<BlobId>& blobs);
Reply<Done> readStoredReply(const Exchange& exchange, const QByteArray& digest);
// Only the whole blob's hash shows that the bytes are right.
Reply<QByteArray> readChunkReply(const Exchange& exchange, qint64 size);

// The body of a 2xx reply, or why there is none.
Reply<QJsonObject> readBody(const Exchange& exchange);

} // namespace satchel
