#pragma once

#include "app/import/import_writer.h"

// Each takes the files of the source that are in its format, and leaves the others.

namespace satchel {

void readEvernote(ImportSource& importSource, ImportWriter& importWriter);
// Unless the source has Markdown notes, whose files they are.
void readHtml(ImportSource& importSource, ImportWriter& importWriter);
// A JEX, or the same files unpacked, which Joplin calls RAW.
void readJoplin(ImportSource& importSource, ImportWriter& importWriter);
void readKeep(ImportSource& importSource, ImportWriter& importWriter);
void readLogseq(ImportSource& importSource, ImportWriter& importWriter);
// Also plain text, and Obsidian's additions.
void readMarkdown(ImportSource& importSource, ImportWriter& importWriter);
void readNotion(ImportSource& importSource, ImportWriter& importWriter);
void readSimplenote(ImportSource& importSource, ImportWriter& importWriter);
void readStandardNotes(ImportSource& importSource, ImportWriter& importWriter);
// Also Bear's backups, which are made of them.
void readTextBundles(ImportSource& importSource, ImportWriter& importWriter);
// Reports the exports that no reader knows, and keeps them from passing for text or web pages.
void refuseOtherExports(ImportSource& importSource, ImportWriter& importWriter);

} // namespace satchel
