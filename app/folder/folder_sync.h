#pragma once

#include "app/folder/folder_report.h"
#include "app/folder/linked_files.h"

// Keeps a folder of Markdown files and the library equal. All of it waits for the disk.
namespace satchel {

// What becomes of the documents whose files are gone.
enum class MissingFiles {
    // They go to the trash, unless they are so many that the user is asked.
    TrashFew,
    // The same later: an editor may be about to put the file back.
    Wait,
    TrashAll,
    WriteAgain,
};

struct PassOptions {
    // The files and folders that may have changed. An empty path stands for all.
    QStringList paths{QString()};
    MissingFiles missing = MissingFiles::TrashFew;
    FolderVisitor visit;
    // So long another device's change has to rest before it is written. Were two devices to write one file at
    // once, Dropbox and the like would keep both as copies.
    Duration patience{};
};

Error noFolderLinked();

// One pass in both directions. It fails only if the library does.
Result<FolderReport> syncFolder(Store& store, const FolderLink& link, const PassOptions& options,
                                Progress& progress);

// Makes the folder if it is missing. The first pass has to follow, with MissingFiles::WriteAgain.
Result<FolderLink> linkFolder(Store& store, const QString& path);
// A folder in the profile for this note alone. The same holds for its first pass.
Result<FolderLink> linkNote(Store& store, const DocumentId& note);

// The files of the library's folder stay, and so does what is known of them, for when it is linked again.
// A note's own folder is removed, unless it has a change that could not be read.
Status unlinkFolder(Store& store, const FolderLink& link);

} // namespace satchel
