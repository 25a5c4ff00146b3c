#pragma once

class QWidget;

namespace satchel {

// The version, the licence and the third-party notices.
void showAbout(QWidget& window);

} // namespace satchel
