#pragma once

#include "sync/support/result.h"

#include <QFile>

namespace satchel {

// After a short write QFile has no reason to give, so this tries the rest.
Status writeAll(QFile& file, QByteArrayView bytes);

// Qt has these only inside QSaveFile, which can neither resume a file nor name it after its content.
Status makeDurable(QFile& file);
Status renameDurably(const QString& from, const QString& to);

// One that is missing counts as removed.
Status removeFile(const QString& path);

Error cannotRead(const QString& path, const QString& reason);
Error cannotWrite(const QString& path, const QString& reason);

} // namespace satchel
