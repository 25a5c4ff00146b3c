#pragma once

#include "app/interchange/intake.h"

// Each takes the files of the package that are in its format, and leaves the others.

namespace satchel {

void readEvernote(Package& package, Intake& intake);
// A JEX, or the same files unpacked, which Joplin calls RAW.
void readJoplin(Package& package, Intake& intake);
void readKeep(Package& package, Intake& intake);
// Also plain text, and Obsidian's additions.
void readMarkdown(Package& package, Intake& intake);
void readSimplenote(Package& package, Intake& intake);

} // namespace satchel
