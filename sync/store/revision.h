#pragma once

#include "sync/protocol/envelope.h"
#include "sync/support/environment.h"

namespace satchel {

// What a document says at one revision.
struct Content {
    QString kind;
    // None for a tombstone.
    std::optional<QJsonObject> fields;

    bool operator==(const Content&) const = default;
};

struct Revision {
    RevisionId id;
    RevisionIds parents;
    std::optional<DeviceId> device;
    // The device's name and the time are for display only.
    QString deviceName;
    Time time;
    Content content;
};

// The payload is the part of a revision that a remote does not read: its content, device name and time.
QByteArray encodePayload(const Revision& revision);
std::optional<Revision> decodePayload(const Lineage& lineage, const std::optional<DeviceId>& device,
                                      const QByteArray& payload);

// Every device that merges the same heads by the same rules arrives at the same id.
RevisionId automaticMergeId(RevisionIds parents, int mergeVersion);

} // namespace satchel
