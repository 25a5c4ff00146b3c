#pragma once

class QMainWindow;

// Both list what the menus hold, so they cannot fall behind them.
namespace satchel {

void showCommandPalette(QMainWindow& window);
void showShortcutSheet(QMainWindow& window);

} // namespace satchel
