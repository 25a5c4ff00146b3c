#pragma once

#include "app/service/operation.h"
#include "sync/protocol/ids.h"

#include <QStringList>

// These need the keys, unless they say otherwise. What they leave behind is for finishPurges().
namespace satchel::op {

enum class Locking { Lock, Unlock };

// So many in one transaction keep no save waiting for long.
inline constexpr size_t lockedAtATime = 50;

// Notes that are so already are passed over.
Change<> setLocks(const std::vector<DocumentId>& notes, Locking locking);

// A notebook is locked after its notes, so that another device does not find them plain in it and lock them
// too. It is unlocked before them. This gives the notes that are due, with those of the notebooks within it.
Change<std::vector<DocumentId>> beginNotebookLock(const DocumentId& notebook, Locking locking);
Change<> finishNotebookLock(const DocumentId& notebook, Locking locking);

// For when the keys have been given: merges what has waited for them, and puts the last sound version in the
// place of a damaged one. Gives the titles of those that were damaged.
Change<QStringList> reviewLockedNotes();

// In a notebook with those in it, or else in the library. Like the next, it needs no keys.
Query<int> countLockedNotes(const std::optional<DocumentId>& notebook);
// Locks some of the notes that have come into a locked notebook, and says whether it found any.
Change<bool> lockArrivals();

} // namespace satchel::op
