#include "app/workspace/search_indexer.h"

#include "app/profile/memory.h"
#include "app/search/late_indexing.h"
#include "app/service/open_store.h"

namespace satchel {

SearchIndexer::SearchIndexer(QString databasePath, LibraryService& library)
    : databasePath_(std::move(databasePath)) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &SearchIndexer::run);
    connect(&library, &LibraryService::changed, this,
            [this](const LibraryChanges& changes) { timer_.start(changes.areTooManyToList ? 1s : 10s); });
}

void SearchIndexer::hurry() {
    if (timer_.isActive()) {
        timer_.stop();
        run();
    }
}

void SearchIndexer::run() {
    const auto work = [this, path = databasePath_] {
        const auto release = qScopeGuard(releaseFreeMemory);
        auto store = openStore(path);
        return store ? indexLate(*store, progress_) : store.error();
    };
    background_.run(work, [this](const Result<bool>& findsMore) {
        const QString failure = findsMore ? QString() : findsMore.error().message;
        if (std::exchange(lastFailure_, failure) != failure && !findsMore) {
            emit failed({findsMore.error().cause,
                         Message::tr("The search index could not be completed.") + u' ' + failure});
        } else if (findsMore && *findsMore) {
            emit caughtUp();
        }
    });
}

} // namespace satchel
