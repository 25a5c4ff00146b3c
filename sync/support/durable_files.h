#pragma once

#include "sync/support/result.h"

#include <QFile>

#include <system_error>

namespace satchel {

// For a stream or a scratch file; others go through OutputFile. After a short write QFile has no reason to
// give, so this tries the rest.
[[nodiscard]] bool writeAll(QFile& file, QByteArrayView bytes);

// Unlike QFile's rename, this replaces the target in one step.
[[nodiscard]] std::error_code replaceFile(const QString& from, const QString& to);
// Puts the names in the folder on the disk.
Status flushFolder(const QString& folder);
Status renameDurably(const QString& from, const QString& to);

// One that is missing counts as removed.
Status removeFile(const QString& path);
// Takes all rights to a file or a folder from everyone but its owner, where the file system has such rights.
void restrictToOwner(const QString& path);

QString reasonOf(const std::error_code& failure);
Error cannotRead(const QString& path, const QString& reason);
Error cannotWrite(const QString& path, const QString& reason);

} // namespace satchel
