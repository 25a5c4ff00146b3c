#pragma once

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
};

// Takes the note's present fields for those that it came with.
Note withOriginal(const Note& note, const ImportOrigin& source);
// None for a note that was not imported, or has no such record.
std::optional<ImportOrigin> importOriginOf(const Note& note);
// Whether its text, its filing and its being in the trash are still as they came.
bool isAsImported(const Note& note);
// For a copy, which no import has made.
Note withoutImport(const Note& note);

// Prepares two versions that stem from separate imports for a merge: they agree on all that neither has
// changed. Returns the base to merge against, where a field is null if both changed it from an unknown value.
// Other versions stay as they are, and their base is the ancestor.
std::optional<Note> alignImports(const std::optional<Note>& ancestor, Note& mine, Note& theirs);

} // namespace satchel
