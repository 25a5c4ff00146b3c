#pragma once

#include "app/notes/note.h"

// A link without a binding goes to a note that had its name when the link was written. A note's own dates do
// not tell that after an import or a rename, so it records both.
namespace satchel {

Note importedAt(const Note& note, Time time);
Note renamedAt(const Note& note, Time time);

// When it came into the library.
Time enteredAt(const Note& note);
Time titledAt(const Note& note);
// By then, each of its links stood in the library.
Time linkedAt(const Note& note);

// Makes two versions agree on these dates, for a merge.
void alignNameDates(Note& mine, Note& theirs);

} // namespace satchel
