#pragma once

#include "sync/server/storage/storage.h"

#include <QUrl>

namespace satchel::server {

struct ServeOptions {
    StoragePlace storage;
    // A host and a port, where 0 lets the system choose.
    QUrl address;
    std::optional<QUrl> metricsAddress;
    // Both or neither.
    QString certificateFile;
    QString keyFile;
    // Whether X-Forwarded-For is to be believed.
    bool isBehindProxy = false;
    bool logsRequests = false;
    // How long a client may take over a header, or make no progress in a body.
    Duration patience = 20s;
};

} // namespace satchel::server
