#pragma once

#include "app/profile/profile.h"
#include "app/profile/progress.h"
#include "sync/store/store.h"

namespace satchel {

// Does what erasing and locking leave for later: the attachments, the linked files, the traces in the
// database, and the copies in the profile's own backups. It waits for the disk, writes nothing if nothing is
// due, and may be cut off at any moment. Returns whether it has changed any document.
Result<bool> finishPurges(const Profile& profile, Store& store, Progress& progress);

} // namespace satchel
