#pragma once

#include "app/formats/markdown_links.h"
#include "app/import/import_writer.h"

// What the readers of exports that are made of linked files have in common.
namespace satchel {

// UTF-16 takes up to twice the bytes, and markup several times the room of the text in it.
constexpr qint64 mostPageBytes = 4 * maxNoteBytes;

// Whether the address leads to the web, to another program or to a place in the same page.
bool leadsOutside(const QString& address);
// The file that a relative address in `from` leads to, whether or not it is percent-encoded.
ImportSource::File* fileBehind(const QString& address, const ImportSource::File& from,
                               ImportSource& importSource);

// With a problem in the note if it fails.
std::optional<Attachment> attachTo(IncomingNote& note, const QString& name, ImportSource::File& file,
                                   const ImportSource& importSource, ImportWriter& importWriter);
// The link, leading to an attachment of the file. None, and a problem in the note, if there is no file.
std::optional<QString> attachLinked(const WrittenLink& link, ImportSource::File* file, IncomingNote& note,
                                    const ImportSource& importSource, ImportWriter& importWriter);
void reportMissing(const QString& target, IncomingNote& note);
// For a file of the export that has not become a part of any note. It does nothing for one that has.
void reportUnused(ImportSource::File& file, ImportWriter& importWriter);

// Among the files that no reader has taken.
bool hasMarkdownNotes(ImportSource& importSource);
QString unknownFormat();
QString otherAppsFormat(const QString& app);

} // namespace satchel
