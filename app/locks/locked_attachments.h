#pragma once

#include "app/profile/progress.h"
#include "sync/store/store.h"

namespace satchel {

// Seals the attachments that only locked notes use, and opens those that an ordinary note has come to use.
// It waits for the disk, and holds up no writer for long. One that fails keeps no other from its turn.
// Has the next sealAttachments() open those that any version of the document uses.
void releaseAttachmentsOf(Transaction& sql, const DocumentId& document);
// Takes that back.
void keepAttachmentsSealed(Transaction& sql, const DocumentId& document);

Status sealAttachments(Store& store, const Progress& progress);

} // namespace satchel
