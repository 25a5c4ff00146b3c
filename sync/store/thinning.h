#pragma once

#include "sync/store/revision.h"

#include <span>

namespace satchel {

// Stored, so the numbers never change.
enum class Keep {
    ByAge = 0,
    // The version before a large deletion, which is kept for a month at least.
    Landmark = 1,
    // A side or the ancestor of a merge, or a version that the user chose another over.
    Always = 2,
};

// An entry of a document's history, without its content.
struct Version {
    RevisionId id;
    std::optional<DeviceId> device;
    // The name of its device, or the names of those whose work it merges.
    QString authors;
    Origin origin = Origin::Edit;
    // When it was made, or when it arrived here if its device's clock cannot have been right.
    Time time;
    Keep keep = Keep::ByAge;
    bool wasSent = false;
    qint64 bytes = 0;
};

inline constexpr Duration landmarkLifetime = std::chrono::days(30);

// Another device may be editing from any of the latest versions, and a merge needs the one that it took.
inline constexpr int recentVersions = 20;
// A synced folder takes every write while it is offline, so the other device may be much further behind.
inline constexpr int recentVersionsWithFiles = 200;

// Of a document's versions, newest first, those that the history lets go at this time.
RevisionIds obsoleteVersions(std::span<const Version> versions, Time now, int mostRecent = recentVersions);

// Whether the next version only continues the same minute's typing.
bool isContinuedBy(const Version& version, const Version& next);

} // namespace satchel
