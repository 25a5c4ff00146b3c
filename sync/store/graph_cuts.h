#pragma once

#include "sync/store/store.h"

#include <set>

namespace satchel {

// Every save that is sent adds a node to its document's graph. A cut forgets the nodes before a version that
// is over a year old. A device that still stands at one of them cannot tell that it is behind, and asks its
// user.
//
// Files may hold payloads from before the cut, which would then look concurrent. So those go first, then the
// nodes in the profile, and then the nodes in the files.
class GraphCuts {
public:
    static constexpr Duration age = std::chrono::days(400);
    // Stored, so the numbers never change.
    enum class Stage { Payloads = 0, Nodes = 1, Done = 2 };
    struct Cut {
        DocumentId document;
        // The earliest that stays.
        RevisionId version;
        Stage stage = Stage::Payloads;
    };

    explicit GraphCuts(StoreTransaction& store) : store_(store) {}

    // Begins one if the document has many nodes that are old enough, and all these versions come after them.
    void consider(const DocumentId& document, const RevisionIds& needed);
    std::vector<Cut> unfinished();
    // The live files that have to be written anew before its next stage.
    std::vector<QString> filesInTheWay(const Cut& cut);
    // Takes each as far as the files allow.
    void advance();
    std::set<RevisionId> nodesOf(const DocumentId& document);
    // What another device may have cut, at a version that this one does not have.
    std::set<RevisionId> expendableNodes(const DocumentId& document);

private:
    std::set<RevisionId> before(const DocumentId& document, const RevisionId& version);
    void forget(const Cut& cut);

    StoreTransaction& store_;
};

} // namespace satchel
