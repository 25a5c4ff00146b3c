#include "app/backup/purging.h"

#include "app/backup/scrubbing.h"
#include "app/folder/folder_sync.h"
#include "app/library/attachments.h"
#include "app/locks/lock_operations.h"
#include "app/locks/locked_attachments.h"
#include "sync/store/blobs.h"
#include "sync/store/document.h"
#include "sync/store/purges.h"

namespace satchel {
namespace {

Status lockArrivals(Store& store, const Progress& progress) {
    Result<bool> hasFound = true;
    while (hasFound && *hasFound && !progress.isCancelled) {
        hasFound = store.write(op::lockArrivals().write);
    }
    return hasFound ? Status(Done{}) : hasFound.error();
}

// Returns the linked folders if a file still holds a version back.
std::vector<FolderLink> resumePurges(StoreTransaction& store) {
    bool isHeld = false;
    for (const DocumentId& id : Purges(store.sql).unfinished()) {
        forgetPastFiles(store.sql, id);
        Document(store, id).resumePurge();
        isHeld = isHeld || !History(store, id).held().empty();
    }
    return isHeld ? activeLinks(store.sql) : std::vector<FolderLink>();
}

Status removeLinkedFiles(Store& store, Progress& progress) {
    const auto links = store.write(&resumePurges);
    if (!links || links->empty()) {
        return links ? Status(Done{}) : links.error();
    }
    Progress ofPass;
    for (auto link = links->begin(); link != links->end() && !progress.isCancelled; ++link) {
        // The folder's own report says why a file could not be removed.
        if (const auto passed = syncFolder(store, *link, {{}, MissingFiles::Wait}, ofPass); !passed) {
            return passed.error();
        }
    }
    const auto resumed = store.write(&resumePurges);
    return resumed ? Status(Done{}) : resumed.error();
}

void removeSpentAttachments(StoreTransaction& store) {
    for (const DocumentId& record : store.sql.column<DocumentId>(
             "SELECT record FROM released_records WHERE NOT EXISTS "
             "(SELECT 1 FROM blob_uses WHERE blob_uses.record = released_records.record)")) {
        if (const auto attachment = Attachments(store).find(record)) {
            Attachments(store).erase(*attachment);
        }
    }
    store.sql.run("DELETE FROM released_records WHERE 1");
    Blobs(store).removeSpent();
}

} // namespace

Result<bool> finishPurges(const Profile& profile, Store& store, Progress& progress) {
    const auto lastChange = [&store] {
        return store.read([](StoreTransaction& open) { return latestChange(open.sql); });
    };
    const auto before = lastChange();
    // No step waits for another that keeps failing.
    const std::array outcomes{lockArrivals(store, progress), removeLinkedFiles(store, progress),
                              sealAttachments(store, progress), store.write(&removeSpentAttachments),
                              scrubProfile(profile, store, progress)};
    if (const auto* failed = std::ranges::find_if(outcomes, std::logical_not()); failed != outcomes.end()) {
        const Error& error = failed->error();
        return Error{error.cause,
                     Message::tr("Earlier copies of an erased or locked note could not be removed "
                                 "yet. Satchel will try again.") +
                         u' ' + error.message};
    }
    const auto after = lastChange();
    return !before || !after || *before != *after;
}

} // namespace satchel
