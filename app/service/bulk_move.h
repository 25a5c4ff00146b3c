#pragma once

#include "app/profile/progress.h"
#include "app/service/library_service.h"
#include "app/service/note_operations.h"

namespace satchel {

// So many in one transaction keep no save waiting for long.
inline constexpr size_t movedAtATime = 100;

struct BulkMove {
    std::vector<DocumentId> notes;
    op::Move move;
    // It may be null. Cancelling stops the work after the part that is under way.
    std::shared_ptr<Progress> progress;
    // Gets all that was done, also if the rest failed or was cancelled.
    std::function<void(const op::Moves& done, const Status& outcome)> finished;
};

Error cancelledByUser();

void runBulkMove(LibraryService& library, const QObject* context, BulkMove job);

} // namespace satchel
