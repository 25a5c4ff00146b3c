#pragma once

#include "sync/protocol/http.h"
#include "sync/server/api/changes.h"
#include "sync/server/api/keys_in_use.h"
#include "sync/server/storage/accounts.h"

#include <QUrlQuery>

namespace satchel::server {

// Worth asking again if the user's feed moves within the timeout.
struct FeedWait {
    UserId user{};
    Duration timeout;
};

// A route answers by itself, or leaves that to a change.
using Step = std::variant<Answer, Change>;

// One request on its way through a route. A change outlives it.
struct Call {
    const HttpRequest& request;
    // Where it came from.
    QString address;
    QUrlQuery query;
    // The rest of the path, where the route has placeholders there.
    QString argument;
    Database& database;
    Environment environment;
    KeysInUse& keysInUse;
    // Set for every route that needs a token.
    std::optional<Caller> caller;
    // Set by a route that would rather answer later.
    std::optional<FeedWait> wait;

    template <class Work>
    Answer read(const Work& work) const {
        Result<Answer> answer = database.read(work);
        return answer ? *std::move(answer) : storageProblem(answer.error());
    }
};

using Route = Step (*)(Call& call);

Step createSession(Call& call);
Step listSessions(Call& call);
Step deleteSession(Call& call);
Step createInvitation(Call& call);
Step getUsage(Call& call);

Step getDocument(Call& call);
Step putDocument(Call& call);
Step postBatch(Call& call);
Step getChanges(Call& call);

Step listKeys(Call& call);
Step changeKeys(Call& call);

Step countChunks(Call& call);
Step dropBlobs(Call& call);
Step putChunk(Call& call);
Step getChunk(Call& call);

} // namespace satchel::server
