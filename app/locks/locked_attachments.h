#pragma once

#include "app/profile/progress.h"
#include "sync/store/store.h"

namespace satchel {

// Has the next sealAttachments() open those that any version of the document uses.
void releaseAttachmentsOf(Transaction& sql, const DocumentId& document);
// Takes that back.
void keepAttachmentsSealed(Transaction& sql, const DocumentId& document);

// Seals the attachments that only locked notes and notebooks use, and opens those that were released here.
// It waits for the disk, and holds up no writer for long. One that fails keeps no other from its turn.
Status sealAttachments(Store& store, const Progress& progress);

} // namespace satchel
