#include "sync/store/deferred_merges.h"

#include "sync/store/document.h"
#include "sync/store/remote_index.h"

namespace satchel {
namespace {

void send(StoreTransaction& store, Sql documents) {
    for (const DocumentId& document : store.sql.column<DocumentId>(documents)) {
        store.sql.run("DELETE FROM deferred_merges WHERE document = ?", document);
        Document(store, document).sendMerge();
    }
}

} // namespace

bool canOthersMerge(StoreTransaction& store, const DocumentId& document, RevisionLog& log,
                    const RevisionId& left, const RevisionId& right) {
    const RevisionIds held = RemoteIndex(store).liveHolding(document).bodies;
    const auto isToBeHad = [&](const RevisionId& ancestor) {
        return std::ranges::count(held, ancestor) > 0 ||
               ancestor == automaticMergeId(log.parents(ancestor), store.kinds.mergeVersion());
    };
    return std::ranges::all_of(log.nearestAncestors({left}, {right}), isToBeHad);
}

bool onlyMergesSeveral(Transaction& sql, const DocumentId& document, const RevisionId& head) {
    int merges = 0;
    std::set<RevisionId> seen{head};
    for (RevisionIds waiting{head}; !waiting.empty();) {
        RevisionIds parents;
        std::optional<Origin> origin;
        const RevisionId next = waiting.back();
        waiting.pop_back();
        if (!sql.query("SELECT parents, origin FROM revisions LEFT JOIN history ON history.document = "
                       "revisions.document AND revision = id WHERE revisions.document = ? AND id = ? AND "
                       "exposure <> ?",
                       document, next, UploadState::OnRemote)
                 .nextInto(parents, origin)) {
            continue;
        }
        if (origin != Origin::AutomaticMerge) {
            return false;
        }
        ++merges;
        std::ranges::copy_if(parents, std::back_inserter(waiting),
                             [&](const RevisionId& parent) { return seen.insert(parent).second; });
    }
    return merges > 1;
}

void deferMerge(Transaction& sql, const DocumentId& document) {
    sql.run("INSERT OR IGNORE INTO deferred_merges (document) VALUES (?)", document);
}

void sendDeferredMerges(StoreTransaction& store) {
    send(store,
         "SELECT document FROM deferred_merges WHERE document NOT IN (SELECT document FROM early_revisions)");
}

void sendBlockedMerges(StoreTransaction& store) {
    send(store,
         "SELECT document FROM deferred_merges WHERE document IN (SELECT document FROM early_revisions)");
}

} // namespace satchel
