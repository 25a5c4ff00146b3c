#include "app/service/late_binding.h"

#include "app/library/link_binder.h"
#include "app/service/library_service.h"
#include "sync/service/sync_service.h"

namespace satchel {
namespace {

// So many in one transaction keep no save waiting for long.
constexpr size_t notesAtATime = 100;

using Notes = std::set<DocumentId>;

Notes someWithDoubtfulLinks(StoreTransaction& store) {
    Notes notes;
    LinkIndex index(store.sql);
    for (const auto names = index.sharedLinkedNames(); const QString& name : names) {
        for (const DocumentId& id : index.unboundSources(name)) {
            if (LinkBinder(store).needsBinding(id)) {
                notes.insert(id);
            }
            if (notes.size() == notesAtATime) {
                return notes;
            }
        }
    }
    return notes;
}

auto bindingOf(const Notes& notes) {
    return [notes](StoreTransaction& store) {
        for (const DocumentId& id : notes) {
            LinkBinder(store).bindStored(id);
        }
    };
}

// What fails is tried again after the next change.
void bindInBackground(SyncService& sync, LibraryService& library) {
    library.read(&someWithDoubtfulLinks, &sync, [&sync, &library](const Result<Notes>& notes) {
        if (notes && !notes->empty()) {
            library.write(bindingOf(*notes), &sync, [&sync, &library](const Status& bound) {
                if (bound) {
                    sync.request(Trigger::Edit);
                    bindInBackground(sync, library);
                }
            });
        }
    });
}

} // namespace

Result<bool> bindDoubtfulLinks(Store& store) {
    for (bool hasBound = false;; hasBound = true) {
        const auto notes = store.read(&someWithDoubtfulLinks);
        if (!notes || notes->empty()) {
            return notes ? Result<bool>(hasBound) : notes.error();
        }
        if (const Status bound = store.write(bindingOf(*notes)); !bound) {
            return bound.error();
        }
    }
}

void bindLinksAfterSync(SyncService& sync, LibraryService& library) {
    const auto hasNews = std::make_shared<bool>(true);
    QObject::connect(&sync, &SyncService::storeChanged, &sync, [hasNews] { *hasNews = true; });
    QObject::connect(
        &sync, &SyncService::becameIdle, &sync,
        [&sync, &library, hasNews, seen = std::optional<Time>()](const SyncStatus& status) mutable {
            if (std::exchange(seen, status.confirmed) != status.confirmed && std::exchange(*hasNews, false)) {
                bindInBackground(sync, library);
            }
        });
}

} // namespace satchel
