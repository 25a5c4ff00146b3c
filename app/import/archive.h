#pragma once

#include "app/formats/text_encoding.h"
#include "app/profile/progress.h"
#include "sync/support/environment.h"
#include "sync/support/result.h"

#include <vector>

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

// An archive's bytes within an open file, which may be the spool.
struct PackedBytes {
    QFile& file;
    qint64 offset = 0;
    qint64 size = 0;
};

// Appends the files of zips and tars, also of compressed ones, to a spool. They share one limit on how far
// they may expand, which follows from `packedSize`.
class Unpacker {
public:
    Unpacker(QFile& spool, qint64 packedSize, TextEncoding encoding, const Progress& progress);

    // An archive that is damaged, or that expands past the limit, is refused whole.
    Result<std::vector<ArchiveEntry>> unpack(const PackedBytes& packed);

    struct Room {
        qint64 bytes = 0;
        qint64 entries = 0;
    };

private:
    void decodeNames(const PackedBytes& packed, std::vector<ArchiveEntry>& entries) const;

    QFile& spool_;
    TextEncoding encoding_;
    const Progress& progress_;
    Room room_;
};

} // namespace satchel
