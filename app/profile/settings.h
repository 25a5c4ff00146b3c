#pragma once

#include "sync/protocol/ids.h"
#include "sync/support/result.h"

#include <QMap>

namespace satchel {

enum class Appearance { System = 0, Light = 1, Dark = 2 };

// Pinned notes come first in each. Stored, so the numbers never change.
enum class Sorting { Modified = 0, Created = 1, Title = 2 };

// Stored, so the numbers never change.
enum class PreviewPlace { Hidden = 0, Beside = 1, Alone = 2 };

// What a profile remembers between runs, and does not sync.
struct Settings {
    bool showsTrayIcon = false;
    Appearance appearance = Appearance::System;
    QByteArray windowGeometry;
    QByteArray paneSizes;
    std::optional<DocumentId> openNote;
    Sorting sorting = Sorting::Modified;
    // Empty for the interface's own.
    QString fontFamily;
    int zoomPercent = 100;
    bool showsOutline = false;
    // Empty for the system's language. One that is not installed turns spell checking off.
    QString dictionary;
    QStringList ownWords;
    PreviewPlace preview = PreviewPlace::Hidden;
    // Of the interface; empty for the system's.
    QString language;
    // Their ids.
    QStringList foldedNotebooks;
    // The keys that the user has chosen for commands, by id, in portable text. Empty for none.
    QMap<QString, QString> shortcuts;

    static constexpr int leastZoom = 50;
    static constexpr int mostZoom = 300;

    static Settings load(const QString& path);
    Status save(const QString& path) const;

    bool operator==(const Settings&) const = default;
};

} // namespace satchel
