#include "sync/remotes/files/handover.h"

#include "sync/store/document.h"
#include "sync/store/graph_cuts.h"
#include "sync/store/purges.h"

namespace satchel {
namespace {

constexpr Duration handoverLifetime = std::chrono::days(180);

bool isDeleted(RevisionLog& log, const RevisionId& revision) {
    return !log.find(revision).value_or(Revision()).content.fields;
}

bool isPurged(StoreTransaction& store, const DocumentId& document, const RevisionId& revision) {
    const auto firstKept = Purges(store.sql).firstKept(document);
    return firstKept && RevisionLog(store, document).order(revision, *firstKept) == Order::Older;
}

} // namespace

void addHandovers(StoreTransaction& store, Batch& batch) {
    // Beyond this, a device waits for the other's merge instead.
    qint64 room = 8'000'000;
    for (const auto& [document, entry] : batch) {
        room -= entry.bodies.begin()->second.payload.size();
    }
    const DeviceId own = thisDevice(store.sql).id;
    for (auto entry = batch.begin(); entry != batch.end() && room > 0; ++entry) {
        const RevisionId sent = entry->second.bodies.begin()->first;
        const auto base = Document(store, entry->first).baseId();
        RevisionLog log(store, entry->first);
        const auto handover = base ? log.envelopeOf(*base) : std::nullopt;
        if (!handover || handover->device == own || handover->key || isPurged(store, entry->first, *base)) {
            continue;
        }
        if (const qint64 bytes = handover->payload.toUtf8().size(); bytes <= room && !isDeleted(log, sent)) {
            room -= bytes;
            add(batch, entry->first, *handover);
        }
    }
}

std::optional<RevisionId> handoverAmong(StoreTransaction& store, const DocumentId& document,
                                        const RevisionId& newest, const RevisionIds& bodies) {
    RevisionLog log(store, document);
    if (bodies.size() == 1 || isDeleted(log, newest) ||
        store.now() - log.load(newest).time > handoverLifetime) {
        return std::nullopt;
    }
    RevisionIds foreign = store.sql.column<RevisionId>(
        "SELECT revision FROM history WHERE document = ? AND time > ? AND device <> "
        "(SELECT device FROM history WHERE document = ? AND revision = ?)",
        document, Time(store.now() - GraphCuts::age), document, newest);
    std::erase_if(foreign, [&](const RevisionId& each) { return std::ranges::count(bodies, each) == 0; });
    const RevisionIds latest = log.nearestAncestors(foreign, foreign);
    return latest.empty() || isPurged(store, document, latest.front()) ? std::nullopt
                                                                       : std::optional(latest.front());
}

} // namespace satchel
