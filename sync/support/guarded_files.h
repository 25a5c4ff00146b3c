#pragma once

#include <QString>

#include <optional>
#include <system_error>

// For files that other programs may change at any moment.
namespace satchel {

// Fails with `file_exists` where replaceFile() would replace.
[[nodiscard]] std::error_code renameIfFree(const QString& from, const QString& to);
// Swaps two files in one step. Fails with `not_supported` where the system or the disk cannot.
[[nodiscard]] std::error_code exchangeFiles(const QString& one, const QString& other);

// None where the system does not tell.
std::optional<bool> isOpenForWriting(const QString& path);

} // namespace satchel
