#include "sync/store/revision_log.h"

#include "sync/store/blobs.h"
#include "sync/store/compression.h"
#include "sync/store/folding.h"

#include <set>

namespace satchel {
namespace {

// A walk that has come this far is likely to cover the whole graph, which one query reads much faster.
constexpr size_t lookupsBeforeLoadingAll = 10'000;

} // namespace

QByteArray RevisionLog::encode(Revision revision) const {
    revision.content = store_.kinds.sealing().seal(document_, std::move(revision.content));
    return encodePayload(revision);
}

std::optional<Revision> RevisionLog::decode(const Stored& stored) const {
    auto revision = stored.key ? std::nullopt : decodePayload(stored.lineage, stored.device, stored.payload);
    if (revision) {
        revision->content = store_.kinds.sealing().unseal(document_, std::move(revision->content));
    }
    return revision;
}

Secrecy RevisionLog::storedSecrecyOf(const Content& content) const {
    const Secrecy secrecy = store_.kinds.sealing().secrecyOf(store_.sql, content);
    return secrecy == Secrecy::Damaged ? Secrecy::Sealed : secrecy;
}

void RevisionLog::replace(const Revision& revision) {
    store_.sql.run("UPDATE history SET secrecy = ?, payload = ? WHERE document = ? AND revision = ?",
                   storedSecrecyOf(revision.content), compressed(encode(revision)), document_, revision.id);
}

void RevisionLog::setAside(const RevisionId& id) {
    store_.sql.run("UPDATE history SET origin = NULL, key_id = 'damaged', secrecy = 0 WHERE document = ? AND "
                   "revision = ?",
                   document_, id);
}

std::vector<Lineage> RevisionLog::graph() {
    std::vector<Lineage> nodes;
    Rows rows = store_.sql.query("SELECT id, parents FROM revisions WHERE document = ?", document_);
    for (Lineage node; rows.nextInto(node.revision, node.parents);) {
        nodes.push_back(node);
    }
    return nodes;
}

void RevisionLog::add(const Revision& revision) {
    keep({{revision.id, revision.parents}, revision.device, std::nullopt, encode(revision)}, revision,
         UploadState::Private);
}

void RevisionLog::addFromRemote(const std::vector<Lineage>& graph) {
    for (const Lineage& node : graph) {
        addNode(node, UploadState::MaybeSent);
    }
}

bool RevisionLog::knows(const RevisionId& id) {
    return store_.sql.value<bool>("SELECT 1 FROM revisions WHERE document = ? AND id = ?", document_, id)
        .has_value();
}

std::optional<Revision> RevisionLog::addFromRemote(const Envelope& envelope) {
    auto revision = addCopy(envelope);
    markOnRemote(envelope.revision);
    return revision;
}

std::optional<Revision> RevisionLog::addFirstFromRemote(const Envelope& envelope) {
    addFromRemote(envelope.ancestry);
    auto revision = keepArrived(envelope);
    markOnRemote(envelope.revision);
    return revision;
}

std::optional<Revision> RevisionLog::keepArrived(const Envelope& envelope) {
    const Stored arrived{
        {envelope.revision, envelope.parents}, envelope.device, envelope.key, envelope.payload.toUtf8()};
    auto revision = decode(arrived);
    keep(arrived, revision, UploadState::MaybeSent);
    return revision;
}

std::optional<Revision> RevisionLog::addCopy(const Envelope& envelope) {
    addFromRemote(envelope.ancestry);
    std::optional<Revision> revision = find(envelope.revision);
    if (!revision) {
        // An earlier copy may have been spoilt on its way.
        store_.sql.run("DELETE FROM history WHERE document = ? AND revision = ?", document_,
                       envelope.revision);
        revision = keepArrived(envelope);
    }
    return revision;
}

void RevisionLog::keep(const Stored& revision, const std::optional<Revision>& readable,
                       UploadState uploadState) {
    addNode(revision.lineage, uploadState);
    store_.sql.run(
        "INSERT OR IGNORE INTO history (document, revision, device, authors, origin, time, key_id, payload, "
        "secrecy) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        document_, revision.lineage.revision, revision.device,
        readable ? readable->authors().join(", "_L1) : QString(),
        readable ? std::optional(readable->origin) : std::nullopt,
        readable ? std::min(readable->time, store_.now()) : store_.now(), revision.key,
        compressed(revision.payload), readable ? storedSecrecyOf(readable->content) : Secrecy::Plain);
    if (readable) {
        Blobs(store_).followVersion(document_, *readable);
    }
}

void RevisionLog::addNode(const Lineage& node, UploadState uploadState) {
    const bool isNew =
        store_.sql.run(
            "INSERT OR IGNORE INTO revisions (document, id, parents, exposure) VALUES (?, ?, ?, ?)",
            document_, node.revision, node.parents, uploadState) > 0;
    if (isNew && (node.parents.empty() || knownParents_.contains(node.revision))) {
        knownParents_[node.revision] = node.parents;
    }
}

std::optional<RevisionLog::Stored> RevisionLog::stored(const RevisionId& id) {
    Stored revision{.lineage = {.revision = id}};
    Rows rows = store_.sql.query("SELECT parents, device, key_id, payload FROM history JOIN revisions "
                                 "ON revisions.document = history.document AND id = revision "
                                 "WHERE history.document = ? AND revision = ?",
                                 document_, id);
    if (!rows.nextInto(revision.lineage.parents, revision.device, revision.key, revision.payload)) {
        return std::nullopt;
    }
    revision.payload = decompressed(revision.payload);
    knownParents_[id] = revision.lineage.parents;
    return revision;
}

std::optional<Revision> RevisionLog::find(const RevisionId& id) {
    const auto revision = stored(id);
    return revision ? decode(*revision) : std::nullopt;
}

Revision RevisionLog::load(const RevisionId& id) {
    auto revision = find(id);
    if (!revision) {
        throwMissing();
    }
    return std::move(*revision);
}

void RevisionLog::throwMissing() const {
    throw Rollback({Cause::Damaged, Message::tr("The database is damaged: the text of %1 cannot be read. "
                                                "Restore the profile from a backup.")
                                        .arg(document_.text())});
}

RevisionIds RevisionLog::parents(const RevisionId& id) {
    if (!knownParents_.contains(id) && ++lookups_ == lookupsBeforeLoadingAll) {
        for (const Lineage& node : graph()) {
            knownParents_[node.revision] = node.parents;
        }
    }
    const auto [known, isNew] = knownParents_.try_emplace(id);
    if (isNew) {
        store_.sql.query("SELECT parents FROM revisions WHERE document = ? AND id = ?", document_, id)
            .nextInto(known->second);
    }
    return known->second;
}

ParentLookup RevisionLog::parentLookup() {
    return [this](const RevisionId& id) { return parents(id); };
}

Order RevisionLog::order(const RevisionId& subject, const RevisionId& other) {
    return compare(parentLookup(), subject, other);
}

bool RevisionLog::hasGapBetween(const RevisionId& left, const RevisionId& right) {
    return !std::ranges::all_of(unsharedRoots(parentLookup(), left, right),
                                [this](const RevisionId& id) { return knows(id); });
}

RevisionIds RevisionLog::nearestAncestors(const RevisionIds& left, const RevisionIds& right) {
    return nearestCommonAncestors(parentLookup(), left, right);
}

void RevisionLog::foldUnsent(const RevisionId& head) {
    if (!parents(head).empty() && foldUnsentRevisions(store_.sql, document_, head)) {
        knownParents_.clear();
        lookups_ = 0;
    }
}

std::optional<Envelope> RevisionLog::envelopeOf(const RevisionId& id) {
    const auto revision = stored(id);
    if (!revision) {
        return std::nullopt;
    }
    return Envelope{.revision = id,
                    .parents = revision->lineage.parents,
                    .device = revision->device,
                    .key = revision->key,
                    .blobs = Blobs(store_).usedBy(document_, id),
                    .payload = QString::fromUtf8(revision->payload)};
}

Envelope RevisionLog::prepareToSend(const RevisionId& id) {
    foldUnsent(id);
    auto envelope = envelopeOf(id);
    if (!envelope) {
        throwMissing();
    }
    envelope->ancestry = setUploadState(id, UploadState::MaybeSent);
    std::erase_if(envelope->ancestry, [&](const Lineage& node) { return node.revision == id; });
    return *std::move(envelope);
}

void RevisionLog::markOnRemote(const RevisionId& id) {
    setUploadState(id, UploadState::OnRemote);
}

std::optional<RevisionId> RevisionLog::inDoubt() {
    return store_.sql.value<RevisionId>(
        "SELECT id FROM history CROSS JOIN revisions ON revisions.document = history.document AND id = "
        "revision "
        "WHERE history.document = ? AND exposure = ? ORDER BY position DESC LIMIT 1",
        document_, UploadState::MaybeSent);
}

std::vector<Lineage> RevisionLog::setUploadState(const RevisionId& id, UploadState uploadState) {
    std::vector<Lineage> exposed;
    std::set<RevisionId> seen{id};
    for (RevisionIds waiting{id}; !waiting.empty();) {
        const RevisionId next = waiting.back();
        waiting.pop_back();
        if (store_.sql.run(
                "UPDATE revisions SET exposure = ? WHERE document = ? AND id = ? AND exposure <> ?",
                uploadState, document_, next, UploadState::OnRemote) == 0) {
            continue;
        }
        exposed.push_back({next, parents(next)});
        std::ranges::copy_if(exposed.back().parents, std::back_inserter(waiting),
                             [&](const RevisionId& parent) { return seen.insert(parent).second; });
    }
    return exposed;
}

} // namespace satchel
