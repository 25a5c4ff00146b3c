#pragma once

#include "sync/protocol/http.h"

#include <optional>

namespace satchel::server {

// A file of the web app, which the build has compiled in. None if the request is for anything else.
std::optional<HttpResponse> webAppFile(const HttpRequest& request);

} // namespace satchel::server
