#pragma once

#include "sync/store/remote_index.h"

namespace satchel {

// KIND-LIBRARY-RANDOM-HASH.satchel. The random part keeps any two writes apart, even from copies of one
// profile.
struct FileName {
    FileKind kind = FileKind::Marker;
    LibraryId library;
    // Of the file's bytes.
    QString hash;
    // Something was added to the name, as for a "conflicted copy".
    bool isCopy = false;

    // Takes a name or a path. None for a file that is not Satchel's.
    static std::optional<FileName> parse(const QString& path);
    QString generate(QRandomGenerator& random) const;
};

inline constexpr QLatin1StringView packsFolder = "packs"_L1;
inline constexpr QLatin1StringView blobsFolder = "blobs"_L1;
inline constexpr QLatin1StringView fileSuffix = ".satchel"_L1;

inline bool isPack(const QString& path) {
    return path.startsWith(packsFolder + u'/');
}

// A damaged file that cannot be the only one with its changes: it is a copy, or has a sound one.
bool isSpareCopy(const RemoteFile& file, const std::vector<RemoteFile>& files);
bool hasSoundTwin(const RemoteFile& file, const std::vector<RemoteFile>& files);

// Eight hexadecimal digits.
QString randomPart(QRandomGenerator& random);

} // namespace satchel
