#pragma once

#include "ui/commands/commands.h"

namespace satchel {

void showCommandPalette(const Commands& commands, QWidget& window);

} // namespace satchel
