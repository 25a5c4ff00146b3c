#pragma once

#include <QStringList>

namespace satchel {

// The lines that say something, without the Markdown that would clutter a row of the note list.
QStringList plainLines(const QString& source);

} // namespace satchel
