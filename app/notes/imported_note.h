#pragma once

#include "app/notes/import_stamp.h"
#include "app/notes/note.h"

// Devices that import one note give it one id, but their copies have no revision in common. So an imported
// note records digests of the fields that it came with, which tell on which side each has been changed since.
namespace satchel {

// What an imported note was in its export.
struct ImportOrigin {
    // Stands for all of the note but its notebook.
    QString identity;
    // The key of the notebook's path.
    QString place;
    // Stands for what the other app knows it by. Empty if that has nothing.
    QString key;
    // The notebook that the user chose for the import, and a digest of where the export lay.
    QString into;
    QString location;
    // The import that has brought this version, if another brought the note.
    std::optional<ImportId> update;
};

// Those in which a note records its import.
QStringList importFields();
// As the record has it.
QString importedDigestOf(const QString& body);
QString importedDigestOf(const Note& note);

// Takes the note's present fields for those that it came with.
Note withOriginal(const Note& note, const ImportOrigin& source);
// None for a note that was not imported, or has no such record.
std::optional<ImportOrigin> importOriginOf(const Note& note);
// Whether its text, its filing and its being in the trash are still as they came.
bool isAsImported(const Note& note);
// Stands in for the version that was imported last, where this device lacks that. A field that `edited` and
// `incoming` have both changed since is null in it.
Note lastImportedBetween(const Note& edited, const Note& incoming);
// For a copy, which no import has made.
Note withoutImport(const Note& note);

// Prepares two versions that stem from separate imports for a merge: they agree on all that neither has
// changed. Returns the base to merge against, where a field is null if both changed it from an unknown value.
// Other versions stay as they are, and their base is the ancestor.
std::optional<Note> alignImports(const std::optional<Note>& ancestor, Note& mine, Note& theirs);

} // namespace satchel
