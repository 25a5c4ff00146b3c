#pragma once

#include "app/versions/comparison.h"
#include "sync/merge/text_merge.h"
#include "sync/store/document.h"

namespace satchel {

// A conflict, or an automatic merge, laid out for a person. The texts have plain line breaks.
struct ConflictView {
    DocumentId id;
    Conflict versions;
    // Empty for this device.
    QString myDevice;
    QString theirDevice;
    // Mine and theirs.
    Comparison sides;
    // Mine, the ancestor and theirs.
    std::optional<Comparison> withAncestor;
    // Set where one side did nothing but delete the note.
    std::optional<Side> deleter;

    // All that merges by itself, with mine for a field that collides.
    QString mergedTitle;
    TextMerge mergedBody;
    bool titlesCollide = false;
    bool notebooksCollide = false;
    bool isLocked = false;

    const ShownVersion& mine() const { return sides.versions.front(); }
    const ShownVersion& theirs() const { return sides.versions.back(); }
};

ConflictView viewConflict(StoreTransaction& store, const DocumentId& id, const Conflict& versions);

// Whether a version is locked. Such a conflict may well merge by itself once it is open.
bool awaitsPassphrase(const Conflict& versions);
// Mine, where the titles collide.
QString mergedTitle(const Conflict& versions);

enum class Resolution { Merge, Replace, Discard, KeepBoth };

// What the user made of the two versions.
struct MergedNote {
    NoteText text;
    // Counts where the notebooks collide.
    Side notebook = Side::Mine;
};

// Ends the conflict between these two versions, or takes their automatic merge back. Both stay in the
// history. Whatever has happened to the note since they were read is merged with the outcome, or conflicts
// with it.
void resolveConflict(StoreTransaction& store, const DocumentId& id, const Conflict& versions,
                     Resolution resolution, const MergedNote& merged = {});

} // namespace satchel
