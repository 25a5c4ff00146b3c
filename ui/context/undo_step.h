#pragma once

#include "sync/protocol/ids.h"
#include "sync/support/result.h"
#include "ui/theme/icons.h"

#include <functional>
#include <memory>

namespace satchel {

// A change to the library that the user made, and can take back.
struct UndoStep {
    // Gets an error if only part of the change was taken back. The step may then be tried again.
    using Finished = std::function<void(const Status&)>;
    enum class Announced {
        WhenDoneAndUndone,
        // The user sees the change itself, as with a tag that is typed.
        WhenUndone,
        // Whoever made the step has a banner for it.
        Elsewhere,
    };

    Icon icon = Icon::Notes;
    // What was done, as a sentence that names it.
    QString text;
    // What kept the rest from being done, if anything did.
    QString problem;
    std::function<void(const Finished&)> undo;
    Announced announced = Announced::WhenDoneAndUndone;
    // Set where the step was made in an open note. Its notice goes when that note does.
    std::optional<DocumentId> note;
    bool changesText = false;
    // The user typed while it was under way, so Undo in the text is for that typing.
    bool wasTypedDuring = false;
    // It is undone, or is being undone.
    bool isTaken = false;
};

using SharedUndoStep = std::shared_ptr<UndoStep>;

} // namespace satchel
