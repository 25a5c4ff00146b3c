#include "app/service/bulk_move.h"

#include <span>

namespace satchel {
namespace {

struct Moving {
    BulkMove job;
    size_t next = 0;
    op::Moves done;
};

void moveNextPart(LibraryService& library, const QObject* context, const std::shared_ptr<Moving>& moving) {
    const BulkMove& job = moving->job;
    const auto rest = std::span(job.notes).subspan(moving->next);
    if (job.progress) {
        job.progress->done = static_cast<qint64>(moving->next);
    }
    if (rest.empty() || (job.progress && job.progress->isCancelled)) {
        job.finished(moving->done, rest.empty() ? Status(Done{}) : cancelledByUser());
        return;
    }
    const auto part = rest.first(std::min(rest.size(), movedAtATime));
    moving->next += part.size();
    library.run(op::placeNotes({part.begin(), part.end()}, job.move), context,
                [&library, context, moving](const Result<op::Moves>& placed) {
                    if (!placed) {
                        moving->job.finished(moving->done, placed.error());
                        return;
                    }
                    if (moving->done.moves.empty()) {
                        moving->done.title = placed->title;
                    }
                    std::ranges::copy(placed->moves, std::back_inserter(moving->done.moves));
                    moveNextPart(library, context, moving);
                });
}

} // namespace

Error cancelledByUser() {
    return {Cause::Invalid, Message::tr("Cancelled.")};
}

void runBulkMove(LibraryService& library, const QObject* context, BulkMove job) {
    moveNextPart(library, context, std::make_shared<Moving>(Moving{std::move(job)}));
}

} // namespace satchel
