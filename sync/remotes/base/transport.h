#pragma once

#include "sync/protocol/http.h"
#include "sync/support/environment.h"
#include "sync/support/result.h"

#include <functional>

namespace satchel {

inline constexpr Duration stallLimit = 20s;

struct Login {
    QString user;
    QString password;
};

// Carries requests. A target is a path below its address, or a whole URL. It follows no redirect.
class Transport {
public:
    // An error means that no whole reply came.
    using Handler = std::function<void(Result<HttpResponse>)>;

    virtual ~Transport() = default;
    // Gives up after `patience` without progress. The handler is called later, unless this is destroyed
    // first.
    virtual void send(const HttpRequest& request, Duration patience, Handler handler) = 0;
    // Calls back once the latest request's body has left, unless its reply comes first. Until then, work on
    // this thread would hold it up.
    virtual void afterUpload(std::function<void()> proceed) = 0;
    // Calls back after so long, unless this is destroyed first.
    virtual void wait(Duration delay, std::function<void()> proceed) = 0;
    // From now on it answers the Digest and NTLM challenges of its own origin, once for each request.
    virtual void answerChallenges(const Login& login) = 0;
};

} // namespace satchel
