#pragma once

#include <QImage>

namespace satchel {

// Black on white in any theme, with the margin that scanners need, and a pixel for each module. Null if the
// text is too long.
QImage qrCodeOf(const QString& text);

} // namespace satchel
