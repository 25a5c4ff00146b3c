#pragma once

#include "app/profile/window_layout.h"
#include "sync/support/environment.h"
#include "sync/support/result.h"

#include <QMap>
#include <QMargins>
#include <QSize>

namespace satchel {

enum class Appearance { System = 0, Light = 1, Dark = 2 };

// Pinned notes come first in each. Stored, so the numbers never change.
enum class Sorting { Modified = 0, Created = 1, Title = 2 };

// Stored, so the numbers never change.
enum class TaskGrouping { ByDate = 0, ByNotebook = 1, ByTag = 2 };

// Stored, so the numbers never change.
enum class PreviewPlace { Hidden = 0, Beside = 1, Alone = 2 };

// What a note is printed on, as it lies.
struct Paper {
    bool operator==(const Paper&) const = default;

    QSizeF millimetres;
    QMarginsF margins;
};

// What a profile remembers between runs, and does not sync.
struct Settings {
    bool showsTrayIcon = false;
    Appearance appearance = Appearance::System;
    QByteArray windowGeometry;
    QByteArray paneSizes;
    // The main window comes first.
    std::vector<WindowLayout> windows;
    // The latest first.
    std::vector<DocumentId> recentNotes;
    Sorting sorting = Sorting::Modified;
    bool listsInnerNotebooks = false;
    TaskGrouping taskGrouping = TaskGrouping::ByDate;
    // No task that was due by then is announced again.
    Time remindedUntil;
    // Empty for the interface's own.
    QString fontFamily;
    int zoomPercent = 100;
    bool showsOutline = false;
    // Empty for the system's language. `noDictionary` turns spell checking off.
    QString dictionary;
    QStringList moreDictionaries;
    QStringList ownWords;
    PreviewPlace preview = PreviewPlace::Hidden;
    bool showsSource = false;
    // None for the usual paper of the region.
    std::optional<Paper> paper;
    // Of the interface; empty for the system's.
    QString language;
    // The rows of the sidebar: a notebook by its id, a tag with its number sign, and a section by its name.
    QStringList foldedRows;
    // The keys that the user has chosen for commands, by id, in portable text. Empty for none.
    QMap<QString, QString> shortcuts;

    // After so long without a key or a click, locked notes are shut.
    int lockMinutes = 10;

    static constexpr int mostLockMinutes = 480;
    static constexpr QLatin1StringView noDictionary{"none"};
    static constexpr int leastZoom = 50;
    static constexpr int mostZoom = 300;

    static Settings load(const QString& path);
    Status save(const QString& path) const;

    bool operator==(const Settings&) const = default;
};

} // namespace satchel
