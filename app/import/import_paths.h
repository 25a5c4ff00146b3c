#pragma once

#include "app/import/import_writer.h"

namespace satchel {

// Opens each file, folder and archive, and gives what is in it to the reader of its format.
void readPaths(const QStringList& paths, const SharedLibrary& library, ImportWriter& importWriter,
               const Progress& progress);

bool isArchive(const QString& path);
// Whether it is a folder, Markdown or another program's export, and so is hardly meant as an attachment.
bool looksLikeNotes(const QString& path);

} // namespace satchel
