#pragma once

class QMainWindow;

namespace satchel {

enum class Towards { Previous = -1, Next = 1 };

// Tab types a tab in the editor, so the keyboard needs another way between the lists, fields and banners.
void focusPane(QMainWindow& window, Towards towards);

} // namespace satchel
