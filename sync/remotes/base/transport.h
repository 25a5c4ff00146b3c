#pragma once

#include "sync/protocol/http.h"
#include "sync/support/environment.h"
#include "sync/support/result.h"

#include <functional>

namespace satchel {

inline constexpr Duration stallLimit = 20s;

// Carries requests to one address. A target is a path below it, or a whole URL of the same origin. It follows
// no redirect.
class Transport {
public:
    // An error means that no whole reply came.
    using Handler = std::function<void(Result<HttpResponse>)>;

    virtual ~Transport() = default;
    // Gives up after `patience` without progress. The handler is called later, unless this is destroyed
    // first.
    virtual void send(const HttpRequest& request, Duration patience, Handler handler) = 0;
};

} // namespace satchel
