#pragma once

#include "sync/store/store.h"

// Revisions that never left the device fold together, so that typing offline does not lengthen the graph.
namespace satchel {

// So many of the latest stay, since an editor or a dialog may still save a text that it made from one.
inline constexpr int unfoldedRevisions = 100;

// Once enough have gathered behind the head, takes those out of the graph that nothing can name again. What
// the history or a backup holds stays, and so does every fork and merge. Returns whether the graph changed.
bool foldUnsentRevisions(Transaction& sql, const DocumentId& document, const RevisionId& head);

// Call it before the profile is copied. A restored copy sends its heads, and one that had been folded away
// would look concurrent with its own successors.
Status keepHeadsUnfolded(Store& store);

} // namespace satchel
