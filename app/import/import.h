#pragma once

#include "app/formats/problem.h"
#include "app/index/import_index.h"
#include "app/profile/progress.h"

namespace satchel {

struct ImportOptions {
    // The path of the notebook that takes it all. Empty for the top level.
    QString notebook;
    // For Markdown files that have no title property.
    bool titlesFromHeadings = false;
    // Of the names and texts that are not Unicode. Empty refuses those.
    QString encoding;
    // Changes nothing, and reports what would happen.
    bool isPreview = false;
};

struct ImportSample {
    QString title;
    // Within the notebook that was chosen.
    QString notebook;
    bool isUpdate = false;
};

struct ImportReport {
    ImportId id;
    // The names of the apps and formats that were found.
    QStringList formats;
    // Whether something was left out that ImportOptions::encoding could have read.
    bool needsEncoding = false;
    int imported = 0;
    // Notes that had changed in the export, and those of them that wait as conflicts.
    int updated = 0;
    int conflicts = 0;
    // Files of a vault that are no notes.
    int files = 0;
    // The notebook that the same notes went into before, or an empty path. None if they are all new.
    std::optional<QString> earlierNotebook;
    // The first few of those that are new or changed.
    std::vector<ImportSample> samples;
    // Notes that the library had already, and notes that could not be read.
    int known = 0;
    int unreadable = 0;
    std::vector<ItemProblem> problems;
    bool wasCancelled = false;
    // Of the library, which ended the import early.
    std::optional<Error> failure;

    int skipped() const { return known + unreadable; }
    bool foundNotes() const { return imported + updated + known > 0; }
    bool changesAnything() const { return imported + updated + files > 0; }
};

// The library that long work changes, in short transactions between which others have their turn.
struct SharedLibrary {
    QString databasePath;
    std::function<Status(const std::function<void(StoreTransaction&)>&)> write;
    // Of an ordinary length. More are quicker, and a save from the editor waits longer for them.
    qsizetype notesAtATime = 250;
};

// Imports files, folders and archives, and finds the format of each. It waits for the disk.
ImportReport importNotes(const QStringList& paths, const SharedLibrary& library, Progress& progress,
                         const ImportOptions& options = {});

struct UndoneImport {
    int removed = 0;
    // Notes that it had updated.
    int reverted = 0;
    // Notes that have been changed since, and so stay.
    int kept = 0;
    // Those that are no notes.
    int files = 0;
};

Result<UndoneImport> undoImport(const ImportId& id, const SharedLibrary& library, Progress& progress);

} // namespace satchel
