#pragma once

#include "app/folder/folder_changes.h"
#include "app/folder/folder_pass.h"

namespace satchel {

// The documents that wait for a file, or for a change to it, by the keys of the paths that they may have.
std::multimap<QString, DocumentId> wantedPaths(StoreTransaction& store, const FolderLink& link);

// Takes new and changed files into the library.
void readFiles(FolderPass& pass, const std::vector<ChangedFile>& files,
               const std::multimap<QString, DocumentId>& wanted);

// Puts the documents of files that are gone in the trash.
void trashDocuments(FolderPass& pass, const std::vector<DocumentId>& documents);

// The same for the notebooks that these folders stood for, where both are empty now.
void trashEmptiedNotebooks(FolderPass& pass, const std::set<QString>& folders);

} // namespace satchel
