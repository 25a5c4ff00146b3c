#include "sync/store/remote_losses.h"

#include "sync/store/document.h"
#include "sync/store/graph_cuts.h"

namespace satchel {
namespace {

bool isAtLeast(RevisionLog& log, const RevisionId& subject, const RevisionId& other) {
    const Order order = log.order(subject, other);
    return order == Order::Same || order == Order::Newer;
}

// What the live files hold of one document.
class Coverage {
public:
    Coverage(StoreTransaction& store, const DocumentId& document)
        : store_(store), document_(document), log_(store, document),
          live_(RemoteIndex(store).liveHolding(document)) {}

    bool covers(const RevisionId& revision, bool hasBody) {
        if (!std::ranges::binary_search(live_.nodes, revision)) {
            return false;
        }
        return !hasBody || std::ranges::count(live_.bodies, revision) > 0 ||
               log_.nearestAncestors(live_.bodies, {revision}) == RevisionIds{revision};
    }
    bool mayBeCut(const RevisionId& revision) {
        if (!expendable_) {
            expendable_ = GraphCuts(store_).expendableNodes(document_);
        }
        return expendable_->contains(revision);
    }
    RevisionLog& log() { return log_; }

private:
    StoreTransaction& store_;
    DocumentId document_;
    std::optional<std::set<RevisionId>> expendable_;
    RevisionLog log_;
    Holding live_;
};

// Returns whether a payload is among them.
bool noteLossesOf(StoreTransaction& store, const RemoteFile& file) {
    bool hasLostBody = false;
    for (const Holding& holding : RemoteIndex(store).holdingsOf(file.path)) {
        Coverage coverage(store, holding.document);
        const auto wasCut = [&](const RevisionId& node, bool hasBody) {
            return coverage.mayBeCut(node) || (!hasBody && !coverage.log().knows(node));
        };
        for (const RevisionId& node : holding.nodes) {
            const bool hasBody = std::ranges::count(holding.bodies, node) > 0;
            if (!coverage.covers(node, hasBody) &&
                (file.state != FileState::Gone || !wasCut(node, hasBody))) {
                store.sql.run("INSERT INTO remote_losses VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
                              "has_body = max(has_body, excluded.has_body)",
                              holding.document, node, hasBody,
                              file.state == FileState::Gone ? QString() : file.path);
                hasLostBody = hasLostBody || hasBody;
            }
        }
    }
    return hasLostBody;
}

void makeGood(StoreTransaction& store, const DocumentId& id) {
    std::vector<std::pair<RevisionId, bool>> losses;
    Rows rows =
        store.sql.query("SELECT DISTINCT revision, has_body FROM remote_losses WHERE document = ?", id);
    for (std::pair<RevisionId, bool> next; rows.nextInto(next.first, next.second);) {
        losses.push_back(next);
    }
    Coverage coverage(store, id);
    Document document(store, id);
    bool canSend = false;
    for (const auto& [revision, hasBody] : losses) {
        if (coverage.covers(revision, hasBody) || (!hasBody && coverage.mayBeCut(revision))) {
            store.sql.run("DELETE FROM remote_losses WHERE document = ? AND revision = ? AND has_body = ?",
                          id, revision, hasBody);
        } else if (!canSend && document.sendable() && coverage.log().knows(revision)) {
            canSend = isAtLeast(coverage.log(), *document.sendable(), revision);
        }
    }
    // With no base it is on its way already, and whole.
    if (canSend && document.baseId()) {
        document.sendAnew();
    }
}

} // namespace

bool judgeLosses(StoreTransaction& store) {
    RemoteIndex index(store);
    if (!index.memory().isUnjudged) {
        return false;
    }
    bool hasLostVersion = false;
    for (const RemoteFile& file : index.files()) {
        if (file.state >= FileState::Damaged &&
            store.sql.run("UPDATE remote_files SET judged = 1 WHERE path = ? AND NOT judged", file.path) >
                0) {
            const bool wasBelieved =
                file.kind == FileKind::SealedBatch && file.state != FileState::Unprotected;
            hasLostVersion = (noteLossesOf(store, file) && wasBelieved) || hasLostVersion;
        }
        if (file.state == FileState::Gone) {
            index.forget(file.path);
        }
    }
    for (const DocumentId& id : store.sql.column<DocumentId>("SELECT DISTINCT document FROM remote_losses")) {
        makeGood(store, id);
    }
    index.remember([](FolderMemory& memory) { memory.isUnjudged = false; });
    return hasLostVersion;
}

bool holdsLostRevisions(Transaction& sql, const QString& path) {
    return sql.value<bool>("SELECT 1 FROM remote_losses WHERE path = ? LIMIT 1", path).has_value();
}

} // namespace satchel
