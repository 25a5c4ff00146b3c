#pragma once

#include "app/versions/note_conflict.h"

#include <QFontMetrics>

namespace satchel {

// A way out of the dialog.
struct Exit {
    Resolution resolution;
    QString objectName;
    QString label;
    // What it will do.
    QString effect;
};

QString headlineOf(const ConflictView& conflict, const QFontMetrics& metrics);
// The usual choice comes last.
std::vector<Exit> exitsOf(const ConflictView& conflict);

// What the sides disagree about in an overlap.
QString explanationOf(const OverlapSubject& subject, const QFontMetrics& metrics);

} // namespace satchel
