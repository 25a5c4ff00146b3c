#include "sync/store/folding.h"

#include "sync/store/revision_log.h"

namespace satchel {
namespace {

struct Node {
    RevisionId id;
    RevisionIds parents;
    UploadState uploadState = UploadState::Private;
    bool isKept = false;
    bool hasChild = false;
};

// The latest unsent revisions, if there is enough behind them to be worth folding.
std::optional<RevisionIds> latestIfDue(Transaction& sql, const DocumentId& document, const RevisionId& head) {
    Rows rows = sql.query(
        "WITH RECURSIVE unsent AS (SELECT * FROM revisions WHERE document = ? AND id = ? AND exposure IN (?, "
        "?) "
        "UNION SELECT older.* FROM unsent CROSS JOIN revisions AS older ON older.document = unsent.document "
        "AND older.id IN (substr(unsent.parents, 1, 16), substr(unsent.parents, 17, 16)) "
        "WHERE older.exposure IN (?, ?) LIMIT ?) "
        "SELECT id, exposure = ? AND NOT EXISTS (SELECT 1 FROM history WHERE history.document = "
        "unsent.document AND revision = id) FROM unsent",
        document, head, UploadState::Private, UploadState::InBackup, UploadState::Private,
        UploadState::InBackup, 2 * unfoldedRevisions, UploadState::Private);
    RevisionIds latest;
    int foldable = 0;
    RevisionId id;
    for (bool isFoldable = false; rows.nextInto(id, isFoldable);) {
        if (std::ssize(latest) < unfoldedRevisions) {
            latest.push_back(id);
        } else if (isFoldable) {
            ++foldable;
        }
    }
    return 2 * foldable > unfoldedRevisions ? std::optional(latest) : std::nullopt;
}

// All of a document's unsent revisions.
class UnsentGraph {
public:
    UnsentGraph(Transaction& sql, const DocumentId& document) {
        Rows rows = sql.query("SELECT id, parents, exposure FROM revisions WHERE document = ? AND exposure "
                              "IN (?, ?) ORDER BY id",
                              document, UploadState::Private, UploadState::InBackup);
        for (Node next; rows.nextInto(next.id, next.parents, next.uploadState);) {
            next.isKept = next.uploadState == UploadState::InBackup || next.parents.size() != 1;
            nodes_.push_back(next);
        }
        for (const Node& child : nodes_) {
            for (const RevisionId& id : child.parents) {
                if (Node* parent = find(id)) {
                    // A merge's id is made from its parents, so they stay too.
                    parent->isKept = parent->isKept || parent->hasChild || child.parents.size() > 1;
                    parent->hasChild = true;
                }
            }
        }
    }

    void keep(const RevisionIds& ids) {
        for (const RevisionId& id : ids) {
            if (Node* node = find(id)) {
                node->isKept = true;
            }
        }
    }

    // The nodes that stay, each a child of the nearest that stays.
    std::vector<Node> folded() {
        std::vector<Node> kept;
        std::ranges::copy_if(nodes_, std::back_inserter(kept), &Node::isKept);
        for (Node& node : kept) {
            for (RevisionId& parent : node.parents) {
                for (const Node* next = find(parent); next != nullptr && !next->isKept; next = find(parent)) {
                    parent = next->parents.front();
                }
            }
        }
        return kept;
    }

private:
    Node* find(const RevisionId& id) {
        const auto found = std::ranges::lower_bound(nodes_, id, {}, &Node::id);
        return found != nodes_.end() && found->id == id ? &*found : nullptr;
    }

    // In order of id.
    std::vector<Node> nodes_;
};

} // namespace

bool foldUnsentRevisions(Transaction& sql, const DocumentId& document, const RevisionId& head) {
    const auto latest = latestIfDue(sql, document, head);
    if (!latest) {
        return false;
    }
    UnsentGraph graph(sql, document);
    graph.keep(*latest);
    graph.keep(sql.column<RevisionId>("SELECT revision FROM history WHERE document = ?", document));
    // Few stay, so this is much less work than a statement for each that goes.
    sql.run("DELETE FROM revisions WHERE document = ? AND exposure IN (?, ?)", document, UploadState::Private,
            UploadState::InBackup);
    for (const Node& node : graph.folded()) {
        sql.run("INSERT INTO revisions (document, id, parents, exposure) VALUES (?, ?, ?, ?)", document,
                node.id, node.parents, node.uploadState);
    }
    return true;
}

Status keepHeadsUnfolded(Store& store) {
    // Each document with unsent revisions has an entry in the outbox. A first revision is never folded.
    Status kept = store.write([](StoreTransaction& open) {
        open.sql.run("UPDATE revisions SET exposure = ? WHERE exposure = ? AND length(parents) > 0 AND "
                     "(document, id) IN "
                     "(SELECT id, head FROM outbox CROSS JOIN documents ON documents.id = outbox.document)",
                     UploadState::InBackup, UploadState::Private);
    });
    // A copy matters most when the profile's own disk is full, and without this it risks only a conflict.
    return kept || kept.error().cause == Cause::DiskFull ? Status(Done{}) : kept;
}

} // namespace satchel
