#include "sync/store/graph_cuts.h"

#include "sync/store/document.h"
#include "sync/store/remote_index.h"

namespace satchel {
namespace {

// Fewer are not worth a question to the user of a device that was away.
constexpr int fewestCut = 1000;
// A device that has known the document for less than the age sends the nodes again, so the next try has to
// wait.
constexpr Duration cutInterval = std::chrono::days(90);

} // namespace

void GraphCuts::consider(const DocumentId& document, const RevisionIds& needed) {
    const auto version = History(store_, document).versionAt(store_.now() - age);
    if (!version ||
        store_.sql.value<bool>("SELECT 1 FROM graph_cuts WHERE document = ? AND time > ?", document,
                               Time(store_.now() - cutInterval)) ||
        std::ssize(before(document, *version)) < fewestCut) {
        return;
    }
    RevisionLog log(store_, document);
    if (std::ranges::all_of(needed, [&](const RevisionId& id) {
            return id == *version || log.order(id, *version) == Order::Newer;
        })) {
        store_.sql.run("INSERT OR REPLACE INTO graph_cuts VALUES (?, ?, ?, ?)", document, *version,
                       Stage::Payloads, store_.now());
        advance();
    }
}

std::vector<GraphCuts::Cut> GraphCuts::unfinished() {
    std::vector<Cut> cuts;
    Rows rows = store_.sql.query("SELECT document, version, stage FROM graph_cuts WHERE stage < 2");
    for (Cut next; rows.nextInto(next.document, next.version, next.stage);) {
        cuts.push_back(next);
    }
    return cuts;
}

std::vector<QString> GraphCuts::filesInTheWay(const Cut& cut) {
    const bool isOfPayloads = cut.stage == Stage::Payloads;
    const std::set<RevisionId> nodes =
        isOfPayloads ? before(cut.document, cut.version) : nodesOf(cut.document);
    std::vector<QString> paths;
    Rows rows =
        store_.sql.query("SELECT path, iif(?, bodies, nodes) FROM remote_holdings JOIN remote_files ON "
                         "id = file WHERE document = ? AND state <= ?",
                         isOfPayloads, cut.document, FileState::Read);
    QString path;
    for (RevisionIds held; rows.nextInto(path, held);) {
        if (std::ranges::any_of(held,
                                [&](const RevisionId& id) { return nodes.contains(id) == isOfPayloads; })) {
            paths.push_back(path);
        }
    }
    return paths;
}

void GraphCuts::advance() {
    for (Cut& cut : unfinished()) {
        // The other side of a conflict may stem from before the cut.
        if (Document(store_, cut.document).conflictingHeadId()) {
            continue;
        }
        // A file that another device wrote meanwhile may have brought the nodes back.
        if (cut.stage == Stage::Nodes && filesInTheWay({cut.document, cut.version}).empty()) {
            forget(cut);
        }
        while (cut.stage != Stage::Done && filesInTheWay(cut).empty()) {
            if (cut.stage == Stage::Payloads) {
                forget(cut);
            }
            cut.stage = cut.stage == Stage::Payloads ? Stage::Nodes : Stage::Done;
            store_.sql.run("UPDATE graph_cuts SET stage = ? WHERE document = ?", cut.stage, cut.document);
        }
    }
}

std::set<RevisionId> GraphCuts::nodesOf(const DocumentId& document) {
    const auto ids = store_.sql.column<RevisionId>("SELECT id FROM revisions WHERE document = ?", document);
    return {ids.begin(), ids.end()};
}

std::set<RevisionId> GraphCuts::expendableNodes(const DocumentId& document) {
    const Time moment = store_.now() - age;
    const auto old = History(store_, document).versionAt(moment);
    const auto next = store_.sql.value<RevisionId>(
        "SELECT revision FROM history WHERE document = ? AND time > ? ORDER BY time, position LIMIT 1",
        document, moment);
    return old ? before(document, next.value_or(*old)) : std::set<RevisionId>();
}

std::set<RevisionId> GraphCuts::before(const DocumentId& document, const RevisionId& version) {
    RevisionLog log(store_, document);
    std::set<RevisionId> found;
    for (RevisionIds waiting{version}; !waiting.empty();) {
        const RevisionIds parents = log.parents(waiting.back());
        waiting.pop_back();
        std::ranges::copy_if(parents, std::back_inserter(waiting),
                             [&found](const RevisionId& parent) { return found.insert(parent).second; });
    }
    return found;
}

// The history's versions keep their nodes, but those no longer lead to the head.
void GraphCuts::forget(const Cut& cut) {
    for (const RevisionId& id : before(cut.document, cut.version)) {
        store_.sql.run("DELETE FROM revisions WHERE document = ? AND id = ? AND NOT EXISTS "
                       "(SELECT 1 FROM history WHERE document = revisions.document AND revision = id)",
                       cut.document, id);
    }
}

} // namespace satchel
