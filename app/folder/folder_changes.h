#pragma once

#include "app/folder/linked_files.h"

namespace satchel {

// A file that is new, or is not as it was.
struct ChangedFile {
    QString path;
    FileFacts facts;
    // The document whose file it is or was, at this path or another.
    std::optional<DocumentId> document;
    // Whether what it held before has just been set aside as a conflicted copy.
    bool hasDisplaced = false;
};

struct FolderChanges {
    bool isEmpty() const { return changed.empty() && vanished.empty(); }

    // In order of path.
    std::vector<ChangedFile> changed;
    // By the path that each had.
    std::map<QString, DocumentId> vanished;
};

// Whether the file is a note, and not a kept file.
bool holdsNote(const QString& path);

// For a copy that Dropbox, Nextcloud or Syncthing has made of a file, the path of that file.
std::optional<QString> originalOfCopy(const QString& path);

// Compares the scan of these paths with the tables, by the stamps alone.
FolderChanges changesIn(FolderScan& scan, const QStringList& paths, LinkedFiles& files);

// Finds the files that were renamed or moved, or have come back: by their bytes, by where the library wants
// them, and then by their words. `wanted` has the documents that lack a file, by the key of their path.
void followMoves(FolderChanges& changes, StoreTransaction& store, LinkedFiles& files, const FolderDisk& disk,
                 const std::multimap<QString, DocumentId>& wanted);

} // namespace satchel
