#pragma once

#include "sync/protocol/ids.h"
#include "sync/support/result.h"

#include <QJsonArray>
#include <QJsonObject>

#include <vector>

namespace satchel {

using RevisionIds = std::vector<RevisionId>;

// One node of a document's revision graph.
struct Lineage {
    RevisionId revision;
    RevisionIds parents;
    // In an encrypted library, shows that a holder of the key gave the revision these parents.
    QString seal;

    bool operator==(const Lineage&) const = default;
};

// All that a remote may know of a revision, around a payload that it does not read.
struct Envelope {
    RevisionId revision;
    RevisionIds parents;
    std::optional<DeviceId> device;
    // The earlier nodes of the graph that the receiver may lack.
    std::vector<Lineage> ancestry;
    // The key that encrypts the payload; none for a plain one.
    std::optional<KeyId> key;
    std::vector<BlobId> blobs;
    QString payload;
    // As in Lineage.
    QString seal;

    bool operator==(const Envelope&) const = default;
};

QJsonArray toJson(const std::vector<Lineage>& ancestry);
QJsonObject toJson(const Envelope& envelope);
// An absent list is an empty one.
std::optional<std::vector<Lineage>> parseAncestry(const QJsonValue& json);
Result<Envelope> parseEnvelope(const QJsonValue& json);

} // namespace satchel
