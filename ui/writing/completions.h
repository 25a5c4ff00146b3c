#pragma once

#include "app/service/library_service.h"

namespace satchel {

class Commands;
class NoteEditor;

// Offers titles after [[, a note's headings and blocks after its number sign, tags after #, and things to
// insert after /.
void addCompletions(NoteEditor& editor, LibraryService& library, Commands& commands);

} // namespace satchel
