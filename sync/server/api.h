#pragma once

#include "sync/server/routes.h"

namespace satchel::server {

struct Outcome {
    HttpResponse response;
    std::optional<FeedEnd> committed;
    std::optional<FeedWait> wait;
};

HttpResponse toResponse(const Answer& answer);

// Whether the request hashes a password, and so should not share threads with sync.
bool isSignIn(const HttpRequest& request);

// The routes of docs/protocol.md, with no sockets. Any number of threads may call it, each with its own
// database connection.
class Api {
public:
    explicit Api(Environment environment = Environment::system()) : environment_(environment) {}

    Outcome handle(Database& database, const HttpRequest& request);
    // The refusal that the request's token would get, to be had before its body is read.
    static std::optional<HttpResponse> refuseUnauthorised(Database& database, const HttpRequest& request);

private:
    Environment environment_;
    KeysInUse keysInUse_;
};

} // namespace satchel::server
