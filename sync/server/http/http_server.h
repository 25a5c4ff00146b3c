#pragma once

#include "sync/server/http/serve_options.h"

namespace satchel::server {

// Serves until SIGINT or SIGTERM, and then finishes the requests that it has begun. SIGHUP reads the
// certificate again.
Status serve(const ServeOptions& options);

} // namespace satchel::server
