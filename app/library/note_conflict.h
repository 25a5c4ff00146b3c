#pragma once

#include "app/library/note.h"
#include "sync/merge/diff.h"
#include "sync/merge/text_merge.h"
#include "sync/store/document.h"

namespace satchel {

// A conflict laid out for a person. The texts have plain line breaks.
struct ConflictView {
    DocumentId id;
    Conflict versions;
    NoteText mine;
    NoteText theirs;
    // From mine to theirs.
    std::vector<Hunk> changedLines;
    std::vector<Hunk> changedWords;
    // All that merges by itself.
    QString mergedTitle;
    TextMerge mergedBody;
};

ConflictView viewConflict(const DocumentId& id, const Conflict& versions);

// Mine, where the titles collide.
QString mergedTitle(const Conflict& versions);

enum class Resolution { Merge, Replace, Discard, KeepBoth };

// Ends the conflict between these two versions, which both stay in the history. Whatever has happened to the
// note since they were read is merged with the outcome, or conflicts with it in turn.
void resolveConflict(StoreTransaction& store, const DocumentId& id, const Conflict& versions,
                     Resolution resolution, const NoteText& merged = {});

} // namespace satchel
