#pragma once

#include "app/profile/progress.h"
#include "sync/support/environment.h"
#include "sync/support/result.h"

#include <functional>

class QFile;

namespace satchel {

struct ArchiveEntry {
    enum class Kind { File, Folder, Other };

    // As the archive gives it, so not to be trusted, nor always UTF-8.
    QByteArray path;
    Kind kind = Kind::File;
    Time modified;
    // In the spool.
    qint64 offset = 0;
    qint64 size = 0;
};

// Appends the bytes of each file of a zip or a tar, also a compressed one, to `spool`. An archive that is
// damaged, or that expands past the limit, is refused whole.
Status unpack(const QString& path, QFile& spool, const Progress& progress,
              const std::function<void(const ArchiveEntry&)>& visit);

} // namespace satchel
