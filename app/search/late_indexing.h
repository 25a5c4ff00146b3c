#pragma once

#include "app/profile/progress.h"
#include "sync/store/store.h"

namespace satchel {

// Indexes what is left for later: notes that came in bulk, the list of words, and the texts of attachments.
// It works in short transactions, and leaves the words of up to `leftWaiting` notes unlisted.
// Returns whether a search can now find more than before.
Result<bool> indexLate(Store& store, const Progress& progress, int leftWaiting = 0);
// The first of those alone.
Result<bool> indexWaitingNotes(Store& store, const Progress& progress);

} // namespace satchel
