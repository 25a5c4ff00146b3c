#pragma once

#include "sync/merge/versions.h"

namespace satchel::merging {

// Where one side has indented, quoted or numbered lines, the lines that the other added among them follow
// suit.
void followIndentation(Versions& texts);

} // namespace satchel::merging
