#pragma once

#include "sync/protocol/http.h"
#include "sync/server/accounts.h"
#include "sync/server/keys_in_use.h"

#include <QUrlQuery>

namespace satchel::server {

// How far a user's change feed has come.
struct FeedEnd {
    UserId user{};
    qint64 sequence = 0;
};

// Worth asking again if the feed passes `end` within the timeout.
struct FeedWait {
    FeedEnd end;
    Duration timeout;
};

// One request on its way through a route.
struct Call {
    const HttpRequest& request;
    QUrlQuery query;
    // The path's last segment, where the route has a placeholder there.
    QString argument;
    Database& database;
    Environment environment;
    KeysInUse& keysInUse;
    // Set for every route that needs a token.
    std::optional<Caller> caller;

    // What the route tells the server, beside its answer.
    std::optional<FeedEnd> committed;
    std::optional<FeedWait> wait;
};

// An error is the storage's.
using Route = Result<Answer> (*)(Call& call);

Result<Answer> createSession(Call& call);
Result<Answer> listSessions(Call& call);
Result<Answer> deleteSession(Call& call);

Result<Answer> getDocument(Call& call);
Result<Answer> putDocument(Call& call);
Result<Answer> postBatch(Call& call);
Result<Answer> getChanges(Call& call);

Result<Answer> listKeys(Call& call);
Result<Answer> changeKeys(Call& call);

Result<Answer> countChunks(Call& call);
Result<Answer> dropBlobs(Call& call);
Result<Answer> putChunk(Call& call);
Result<Answer> getChunk(Call& call);

} // namespace satchel::server
