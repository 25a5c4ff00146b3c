#pragma once

#include "app/service/operation.h"
#include "app/versions/note_conflict.h"
#include "app/versions/notebook_conflict.h"

namespace satchel::op {

struct ConflictQueue {
    // In the order of the list.
    std::vector<DocumentId> notes;
    // None if there is nothing left to ask.
    std::optional<ConflictView> shown;
};

struct ConflictCheck {
    std::vector<DocumentId> notes;
    // Whether the conflict is still between the versions that were shown.
    bool isCurrent = false;
};

struct OpenConflicts {
    std::vector<NotebookConflict> notebooks;
    bool hasNotes = false;
    // The only notes with conflicts are locked and shut.
    bool awaitsPassphrase = false;
};

Query<OpenConflicts> openConflicts();
// It shows this note, or if that has no conflict, the one at that place in the queue.
Query<ConflictQueue> conflictQueue(const DocumentId& id, qsizetype place);
Query<ConflictQueue> automaticMerge(const DocumentId& id);
Query<ConflictCheck> checkConflict(const ConflictView& shown);
// The merged text has plain line breaks, and gets those of the note back.
Change<> resolve(const ConflictView& shown, Resolution resolution, const MergedNote& merged);
Change<> resolve(const NotebookConflict& conflict, Side side);
Change<> dismissMerge(const DocumentId& id, const RevisionId& merged);
Query<bool> asksBeforeMerging();
Change<> setAsksBeforeMerging(bool asks);

} // namespace satchel::op
