#pragma once

#include "app/library/attachments.h"
#include "app/library/folder_layout.h"
#include "app/notes/import_stamp.h"
#include "app/notes/note_file.h"

namespace satchel {

// A file of a vault that is no note.
struct IncomingVaultFile {
    // From the top of the library.
    QString path;
    Attachment attachment;
    Time modified;
    QString collection;
    // Unless the library has the file.
    DocumentId id;
};

// It takes the place of an earlier version from the same collection. False if the library has it already.
bool keepImportedFile(StoreTransaction& store, FolderLayout& layout, const IncomingVaultFile& incoming,
                      const ImportId& import);

// An earlier import may have kept the note's file as it was, for want of its encoding.
void dropUnreadCopy(StoreTransaction& store, const NoteFile& file);

// Brings back the version that it took the place of.
void undoImportedFile(StoreTransaction& store, const DocumentId& id);

} // namespace satchel
