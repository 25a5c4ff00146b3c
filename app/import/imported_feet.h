#pragma once

#include "app/library/library.h"
#include "app/service/operation.h"

// Satchel 0.1.0 put the properties of an imported note below its text.
namespace satchel::op {

Query<std::vector<DocumentId>> notesWithFoot();
// Makes it the note's front matter.
void moveFootToTop(Placement& note);

} // namespace satchel::op
