#pragma once

#include "sync/support/result.h"

#include <functional>

namespace satchel::server {

struct ServeOptions {
    QString dataFolder;
    QString host;
    // 0 lets the system choose.
    quint16 port;
};

// Serves the API until SIGINT or SIGTERM. `listening` gets the port once connections are accepted.
Status serve(const ServeOptions& options, const std::function<void(quint16)>& listening);

} // namespace satchel::server
