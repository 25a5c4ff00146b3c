#pragma once

#include "ui/context/window_context.h"

namespace satchel {

class MainWindow;

// Those for whichever field has the focus, for the window itself, and for help.
void addWindowCommands(WindowContext& context, MainWindow& window);

} // namespace satchel
