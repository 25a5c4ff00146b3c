#pragma once

#include "app/profile/progress.h"
#include "sync/store/store.h"

namespace satchel {

// Seals the attachments that only locked notes use, and opens those that an ordinary note has come to use.
// It waits for the disk, and holds up no writer for long. One that fails keeps no other from its turn.
Status sealAttachments(Store& store, const Progress& progress);

} // namespace satchel
