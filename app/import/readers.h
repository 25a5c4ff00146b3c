#pragma once

#include "app/import/import_writer.h"

// Each takes the files of the source that are in its format, and leaves the others.

namespace satchel {

void readEvernote(ImportSource& importSource, ImportWriter& importWriter);
// A JEX, or the same files unpacked, which Joplin calls RAW.
void readJoplin(ImportSource& importSource, ImportWriter& importWriter);
void readKeep(ImportSource& importSource, ImportWriter& importWriter);
// Also plain text, and Obsidian's additions.
void readMarkdown(ImportSource& importSource, ImportWriter& importWriter);
void readSimplenote(ImportSource& importSource, ImportWriter& importWriter);

} // namespace satchel
