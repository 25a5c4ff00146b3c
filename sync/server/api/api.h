#pragma once

#include "sync/server/api/routes.h"

namespace satchel::server {

// A body up to this size is read before its token is checked.
inline constexpr qint64 smallBodyBytes = qint64{64} << 10;

// What can be told of a request from its first line.
struct RouteTraits {
    // Such as "PUT /documents/{id}"; "other" for what is no route. It holds nothing of the client's.
    QByteArrayView name;
    qint64 maxBodyBytes = smallBodyBytes;
    bool hashesPassword = false;
};

RouteTraits traitsOf(const HttpRequest& request);
QByteArrayList routeNames();

struct Plan {
    Step step;
    std::optional<FeedWait> wait;
    // Bookkeeping that nobody waits for.
    std::optional<Change> aside;
    std::optional<UserId> user;
};

// The routes of docs/protocol.md, with no sockets. Any number of threads may call it, each with its own
// database connection.
class Api {
public:
    explicit Api(Environment environment = Environment::system()) : environment_(environment) {}

    // Only reads. What has to be written is in the plan.
    Plan plan(Database& database, const HttpRequest& request, const QString& address);
    // Whose token the request has, or the refusal, to be had before its body is read.
    static Result<UserId, Answer> userOf(Database& database, const HttpRequest& request);

private:
    Environment environment_;
    KeysInUse keysInUse_;
};

} // namespace satchel::server
