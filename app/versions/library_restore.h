#pragma once

#include "app/versions/note_history.h"

// Takes the whole library back to a moment, by ordinary edits. Nothing is deleted for good. The work comes in
// small parts, so that saving never waits long for it.
namespace satchel {

// What restoring does to one note or notebook.
struct RestoreStep {
    enum class Effect {
        Revert,
        BringBack,
        // It was in the trash then, or was made later.
        Trash,
        // It is left as it is.
        Conflicted,
        NoVersion,
        Locked,
    };

    DocumentId document;
    QString title;
    bool isNotebook = false;
    Effect effect = Effect::Revert;

    bool changesAnything() const { return effect < Effect::Conflicted; }
};

struct RestorePlanPart {
    std::vector<RestoreStep> steps;
    // Where the next part goes on; none after the last.
    std::optional<DocumentId> next;
};

RestorePlanPart planRestore(StoreTransaction& store, Time moment, const std::optional<DocumentId>& after);
// The note as it would be, and as it is.
Comparison previewRestore(StoreTransaction& store, Time moment, const DocumentId& id);
// Each step is worked out afresh, since its note may have changed.
std::vector<Restored> restoreToMoment(StoreTransaction& store, Time moment,
                                      std::span<const RestoreStep> steps);

} // namespace satchel
