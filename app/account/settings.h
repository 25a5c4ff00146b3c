#pragma once

#include "sync/protocol/ids.h"
#include "sync/support/result.h"

namespace satchel {

enum class Appearance { System = 0, Light = 1, Dark = 2 };

// What a profile remembers between runs, and does not sync.
struct Settings {
    bool showsTrayIcon = false;
    Appearance appearance = Appearance::System;
    QByteArray windowGeometry;
    QByteArray paneSizes;
    std::optional<DocumentId> openNote;

    static Settings load(const QString& path);
    Status save(const QString& path) const;

    bool operator==(const Settings&) const = default;
};

} // namespace satchel
