#pragma once

#include "app/formats/problem.h"
#include "app/profile/progress.h"
#include "sync/store/store.h"

// All of this waits for the disk. Attachments go to a folder _attachments, where no file is overwritten.

namespace satchel {

struct ExportReport {
    QString folder;
    int exported = 0;
    std::vector<ItemProblem> problems;
    bool wasCancelled = false;
};

// Writes a notebook with those in it, or else everything with the trash, as Markdown files. A name that is
// taken in the folder gets a number.
Result<ExportReport> exportNotes(Store& store, const std::optional<DocumentId>& notebook,
                                 const QString& folder, Progress& progress);

enum class NoteFormat { Markdown, Html };

// Replaces that one file.
Result<ExportReport> exportNote(Store& store, const DocumentId& note, const QString& path, NoteFormat format);

} // namespace satchel
