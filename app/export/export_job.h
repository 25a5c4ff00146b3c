#pragma once

#include "app/export/export.h"

namespace satchel {

// An export that opens a connection of its own, so that it holds up no save. It may run on any thread.
using ExportJob = std::function<Result<ExportReport>(Progress&)>;

struct ExportSource {
    QString databasePath;
    // Locked notes are written if these open them.
    KeyRing lockKeys;
};

// Into a new folder of about that name within the parent.
ExportJob notesExport(const ExportSource& source, const std::optional<DocumentId>& notebook,
                      const QString& parent, const QString& name);
ExportJob noteExport(const ExportSource& source, const DocumentId& note, const QString& path,
                     NoteFormat format);

} // namespace satchel
