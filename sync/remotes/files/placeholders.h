#pragma once

#include <QString>

#include <optional>

namespace satchel {

// The stubs that sync programs leave in the place of files that they have not downloaded.

// The name that a stub stands for. None for any other file.
std::optional<QString> nameBehindPlaceholder(const QString& fileName);
// The path of the stub that stands for this file or folder, if there is one.
std::optional<QString> placeholderFor(const QString& path);

} // namespace satchel
