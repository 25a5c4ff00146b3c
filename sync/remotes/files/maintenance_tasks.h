#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/remotes/files/file_names.h"

#include <map>
#include <set>

namespace satchel {

// Replaces batches with fewer and smaller ones.
struct Compact {
    std::vector<RemoteFile> files;
    // For each of their documents that has one newest version on the remote: those whose payloads stay.
    std::map<DocumentId, RevisionIds> kept;
    // For a document whose graph was cut: the nodes that stay.
    std::map<DocumentId, std::set<RevisionId>> keptNodes;
};

// Reads a file that this device wrote, before another is removed on the strength of it.
struct ReadBack {
    RemoteFile file;
};

struct Remove {
    QStringList paths;
};

// Asks whoever can to write a damaged batch's revisions again.
struct Complain {
    QString path;
};

struct RenewMarker {
    LibraryId library;
    QStringList former;
};

using MaintenanceTask = std::variant<Compact, ReadBack, Remove, Complain, RenewMarker>;

enum class Activity { Quiet, OthersAreWriting };

// The most pressing piece of maintenance, judged from an index that has read every file.
std::optional<MaintenanceTask> nextMaintenanceTask(StoreTransaction& store, const RemoteBinding& binding,
                                                   const KeyRing& keys, Activity activity);

namespace maintenance {

inline constexpr int mostRecentBatches = 16;
inline constexpr qint64 mostRecentBytes = qint64{4} << 20;
// What compaction writes is a pack from this size on, and is kept below what nginx accepts by default.
inline constexpr qint64 leastPackBytes = 64'000;
inline constexpr qint64 mostPackBytes = 1'000'000;
inline constexpr int mostSmallPacks = 8;

} // namespace maintenance

} // namespace satchel
