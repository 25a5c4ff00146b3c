#pragma once

#include "app/formats/problem.h"
#include "app/index/import_index.h"
#include "app/profile/progress.h"

namespace satchel {

struct ImportReport {
    ImportId id;
    int imported = 0;
    // Notes that the library had already, and notes that could not be read.
    int known = 0;
    int unreadable = 0;
    std::vector<ItemProblem> problems;
    bool wasCancelled = false;
    // Of the library, which ended the import early.
    std::optional<Error> failure;

    int skipped() const { return known + unreadable; }
    bool foundNotes() const { return imported + known > 0; }
};

// The library that long work changes, in short transactions between which others have their turn.
struct SharedLibrary {
    QString databasePath;
    std::function<Status(const std::function<void(StoreTransaction&)>&)> write;
    // Of an ordinary length. More are quicker, and a save from the editor waits longer for them.
    qsizetype notesAtATime = 250;
};

// Imports files, folders and archives, and finds the format of each. It waits for the disk.
ImportReport importNotes(const QStringList& paths, const SharedLibrary& library, Progress& progress);

// Whether it is a folder, Markdown or another program's export, and so is hardly meant as an attachment.
bool looksLikeNotes(const QString& path);

struct UndoneImport {
    int removed = 0;
    // Notes that have been changed since, and so stay.
    int kept = 0;
};

Result<UndoneImport> undoImport(const ImportId& id, const SharedLibrary& library, Progress& progress);

} // namespace satchel
