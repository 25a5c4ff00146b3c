#pragma once

#include "app/folder/folder_pass.h"

namespace satchel {

// Puts the library's changes into the queue. It writes nothing if there are none.
void queueLibraryChanges(FolderPass& pass);

// Writes, moves and removes the files of the documents in the queue. What fails stays in it.
void writeFiles(FolderPass& pass);

} // namespace satchel
